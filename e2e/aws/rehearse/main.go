// Rehearse runs the AWS deployment on loopback, publishes it, and prints the site's address.
// Its arguments are template parameters, as Name=value.
//
// Each line of its input names the fault that all of the API's writes to DynamoDB then meet, or is
// empty for none, and is echoed once it is in force. The end of the input stops it.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"daybook/e2e/aws/stack"
)

func main() {
	parameters := map[string]string{}
	for _, arg := range os.Args[1:] {
		name, value, _ := strings.Cut(arg, "=")
		parameters[name] = value
	}
	s := stack.Start(parameters)
	defer s.Close()
	if err := s.Fire("Midnight"); err != nil {
		panic(err)
	}
	fmt.Println(s.URL)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fault := stack.Fault(lines.Text())
		s.APIProxy.Set(stack.Conditions{Fault: func(call stack.Call) stack.Fault {
			if call.Operation == "PutItem" {
				return fault
			}
			return stack.None
		}})
		fmt.Println(fault)
	}
}
