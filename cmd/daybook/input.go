package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

const standardInput = "standard input"

// openInput opens the one file that a command was given, or standard input for none or "-".
func openInput(command string, files []string, std streams) (name string, in io.ReadCloser, err error) {
	switch {
	case len(files) > 1:
		return "", nil, fmt.Errorf("%s takes one file, not %d", command, len(files))
	case len(files) == 0 || files[0] == "-":
		return standardInput, io.NopCloser(std.in), nil
	}
	file, err := os.Open(files[0])
	if err != nil {
		return "", nil, inputError(files[0], err)
	}
	return files[0], file, nil
}

func inputError(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // which does not repeat the name
	}
	return fmt.Errorf("%s: %w", name, err)
}
