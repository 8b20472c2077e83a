package main

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"
)

// rule is one of the template's Rules, which tie parameters to each other and to the region.
type rule struct {
	Condition  yaml.Node `yaml:"RuleCondition"`
	Assertions []struct {
		Assert      yaml.Node `yaml:"Assert"`
		Description string    `yaml:"AssertDescription"`
	} `yaml:"Assertions"`
}

// checkRules reports what the given values break by themselves. A parameter that was not given may have
// a value from an earlier deployment, so a rule that needs it is left to CloudFormation.
func (t template) checkRules(values map[string]string, region string) error {
	refs := map[string]string{"AWS::Region": region}
	maps.Copy(refs, values)
	var broken []error
	for _, name := range slices.Sorted(maps.Keys(t.Rules)) {
		rule := t.Rules[name]
		if applies, known := evaluate(&rule.Condition, refs); !known || applies != "true" {
			continue
		}
		for _, assertion := range rule.Assertions {
			if holds, known := evaluate(&assertion.Assert, refs); known && holds != "true" {
				broken = append(broken, errors.New(assertion.Description))
			}
		}
	}
	return errors.Join(broken...)
}

func evaluate(node *yaml.Node, refs map[string]string) (value string, known bool) {
	switch node.Tag {
	case "!!str":
		return node.Value, true
	case "!Ref":
		value, known = refs[node.Value]
		return value, known
	case "!Not":
		value, known = evaluate(node.Content[0], refs)
		return strconv.FormatBool(value != "true"), known
	case "!Equals":
		left, leftKnown := evaluate(node.Content[0], refs)
		right, rightKnown := evaluate(node.Content[1], refs)
		return strconv.FormatBool(left == right), leftKnown && rightKnown
	}
	return "", false
}
