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
# The Makefile keeps tests away from an EC2 instance's credentials, but a deployment may need them.
deploy: functions
	@command -v sam >/dev/null || { echo "make deploy needs the AWS SAM CLI (sam) on PATH; see docs/aws.md" >&2; exit 1; }
	env -u AWS_EC2_METADATA_DISABLED sam deploy $(SAM_FLAGS) \
		--parameter-overrides "Build=$$(cksum < dist/functions/publish/bootstrap | tr ' ' -) $$SET"

cfn-lint:
	infra/cfn-lint $(TOOLS)/cfn-lint infra/regions.yaml infra/template.yaml infra/budget.yaml
