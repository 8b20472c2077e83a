package main

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// template is what infra/template.yaml says of its parameters.
type template struct {
	Parameters map[string]declaration `yaml:"Parameters"`
	Rules      map[string]rule        `yaml:"Rules"`
}

type declaration struct {
	Type                  string   `yaml:"Type"`
	Default               string   `yaml:"Default"`
	AllowedPattern        string   `yaml:"AllowedPattern"`
	ConstraintDescription string   `yaml:"ConstraintDescription"`
	AllowedValues         []string `yaml:"AllowedValues"`
	MinValue              *float64 `yaml:"MinValue"`
	MaxValue              *float64 `yaml:"MaxValue"`
}

// admit checks a parameter against its declaration, and returns it as CloudFormation should get it.
func (t template) admit(p parameter) (parameter, error) {
	declared, known := t.Parameters[p.name]
	if !known {
		return p, fmt.Errorf("there is no such parameter; there are %s", strings.Join(slices.Sorted(maps.Keys(t.Parameters)), ", "))
	}
	if p.value == "" {
		return p.withValue(declared.Default), nil
	}
	if declared.Type == "Number" {
		number, err := declared.number(p.value)
		if err != nil {
			return p, err
		}
		// The template's conditions compare text, so 0.0 would not mean "off".
		p = p.withValue(strconv.FormatFloat(number, 'f', -1, 64))
	}
	switch {
	case declared.AllowedPattern != "" && !matchesWhole(declared.AllowedPattern, p.value):
		return p, errors.New(declared.ConstraintDescription)
	case declared.AllowedValues != nil && !slices.Contains(declared.AllowedValues, p.value):
		return p, fmt.Errorf("must be one of %s", strings.Join(declared.AllowedValues, ", "))
	}
	return p, nil
}

func (d declaration) number(text string) (float64, error) {
	number, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || !matchesWhole(`-?[\d.]+`, text): // ParseFloat alone would take Inf and NaN
		return 0, errors.New("must be a number")
	case d.MinValue != nil && number < *d.MinValue:
		return 0, fmt.Errorf("must be at least %v", *d.MinValue)
	case d.MaxValue != nil && number > *d.MaxValue:
		return 0, fmt.Errorf("must be at most %v", *d.MaxValue)
	}
	return number, nil
}

func matchesWhole(pattern, text string) bool {
	return regexp.MustCompile(`^(?:` + pattern + `)$`).MatchString(text)
}
