package stack

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Template is infra/template.yaml with its parameters filled in. A resource's name is its
// logical id in lower case, and an attribute is itself, as in "Table.Arn".
type Template struct {
	Parameters map[string]string

	source struct {
		Parameters map[string]struct {
			Default string `yaml:"Default"`
		} `yaml:"Parameters"`
		Conditions map[string]yaml.Node `yaml:"Conditions"`
		Globals    yaml.Node            `yaml:"Globals"`
		Resources  map[string]yaml.Node `yaml:"Resources"`
	}
}

// ReadTemplate reads the template. Parameters that are not given take their defaults.
func ReadTemplate(parameters map[string]string) *Template {
	t := &Template{Parameters: map[string]string{}}
	check(yaml.Unmarshal(must(os.ReadFile(filepath.Join(Root(), "infra", "template.yaml"))), &t.source))
	for name, parameter := range t.source.Parameters {
		t.Parameters[name] = parameter.Default
	}
	for name, value := range parameters {
		if _, known := t.Parameters[name]; !known {
			panic("the template has no parameter " + name)
		}
		t.Parameters[name] = value
	}
	return t
}

// Properties decodes the properties of a resource, given by id or by name, as JSON would.
func Properties[T any](t *Template, resource string) T {
	for id, node := range t.source.Resources {
		if strings.EqualFold(id, resource) {
			return decode[struct{ Properties T }](t, &node).Properties
		}
	}
	panic("the template has no resource " + resource)
}

func decode[T any](t *Template, node *yaml.Node) (value T) {
	check(json.Unmarshal(must(json.Marshal(t.evaluate(node))), &value))
	return value
}

func (t *Template) evaluate(node *yaml.Node) any {
	var items []any
	for _, child := range node.Content {
		items = append(items, t.evaluate(child))
	}
	switch node.Tag {
	case "!Ref":
		return t.ref(node.Value)
	case "!GetAtt":
		return node.Value
	case "!Sub":
		return regexp.MustCompile(`\$\{.*?\}`).ReplaceAllStringFunc(node.Value, func(name string) string { return fmt.Sprint(t.ref(name[2 : len(name)-1])) })
	case "!Condition":
		return t.holds(node.Value)
	case "!If":
		if t.holds(node.Content[0].Value) {
			return items[1]
		}
		return items[2]
	case "!Equals":
		return items[0] == items[1]
	case "!Not":
		return items[0] == false
	case "!And":
		return !slices.Contains(items, false)
	case "!Select", "!Split": // only ever of attributes, which have no parts here
		return items[1]
	case "!!seq":
		return items
	case "!!map":
		object := map[string]any{}
		for pair := range slices.Chunk(items, 2) {
			object[pair[0].(string)] = pair[1]
		}
		return object
	case "!!str":
		return node.Value
	case "!!int", "!!bool":
		return json.RawMessage(node.Value)
	}
	panic("cannot evaluate " + node.Tag + " on line " + strconv.Itoa(node.Line))
}

func (t *Template) holds(condition string) bool {
	node := t.source.Conditions[condition]
	return t.evaluate(&node) == true
}

func (t *Template) ref(name string) any {
	if value, ok := t.Parameters[name]; ok {
		return value
	}
	if _, ok := t.source.Resources[name]; ok {
		return strings.ToLower(name)
	}
	if name == "AWS::NoValue" {
		return nil
	}
	return name
}

// Function is what the template says of a Lambda function.
type Function struct {
	CodeURI, Role       string
	Timeout, MemorySize int
	Environment         struct{ Variables map[string]string }
	Events              map[string]struct {
		Properties struct{ ScheduleExpression, ScheduleExpressionTimezone, Input string }
	}
}

// Function gives a function, with the variables that all of them share.
func (t *Template) Function(resource string) Function {
	function := Properties[Function](t, resource)
	shared := decode[struct{ Function Function }](t, &t.source.Globals).Function
	maps.Copy(function.Environment.Variables, shared.Environment.Variables)
	return function
}

// Grants lists what a function's role allows beyond writing its log, each as "action resource".
func (t *Template) Grants(function string) (grants []string) {
	type statement struct {
		Action   []string
		Resource string
	}
	role := Properties[struct {
		Policies []struct {
			PolicyDocument struct{ Statement []statement }
		}
	}](t, strings.TrimSuffix(t.Function(function).Role, ".Arn"))
	for _, policy := range role.Policies {
		for _, s := range policy.PolicyDocument.Statement {
			for _, action := range s.Action {
				if action != "logs:CreateLogStream" && action != "logs:PutLogEvents" {
					grants = append(grants, action+" "+s.Resource)
				}
			}
		}
	}
	slices.Sort(grants)
	return grants
}
