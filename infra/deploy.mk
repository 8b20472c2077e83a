# Included by the Makefile. docs/aws.md explains these targets.

.PHONY: functions deploy cfn-lint

# Without a commit stamp, the same source gives the same binary, and so nothing to deploy.
functions:
	@set -e; for name in api publish; do \
		out=dist/functions/$$name/bootstrap; echo $$out; \
		CGO_ENABLED=0 GOOS=linux GOARCH=arm64 \
			go build -tags lambda.norpc -trimpath -buildvcs=false -ldflags='-s -w' -o $$out ./functions/$$name; \
	done

# SET holds template parameters, and SAM_FLAGS any further flags of `sam deploy`.
# The program makes `functions` itself, once it has found nothing to refuse.
deploy:
	@go build -buildvcs=false -o $(TOOLS)/deploy ./infra/deploy
	@$(TOOLS)/deploy "$$SET" $(SAM_FLAGS)

cfn-lint:
	infra/cfn-lint $(TOOLS)/cfn-lint infra/regions.yaml infra/template.yaml infra/budget.yaml
