package dynamotest

import (
	"bufio"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
)

// A cancelled call, or a killed server, hangs up between a request's headers and its body.
func TestServerOutlivesAClientThatHangsUp(t *testing.T) {
	server := Start(t)
	conn, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()

	_, writeErr := io.WriteString(conn, "POST / HTTP/1.1\r\nHost: dynalite\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n")
	status, readErr := bufio.NewReader(conn).ReadString('\n')
	if err := errors.Join(writeErr, readErr); err != nil || !strings.Contains(status, "100 Continue") {
		t.Fatalf("the server did not ask for the body: %q, %v", status, err)
	}
	if err := conn.(*net.TCPConn).CloseWrite(); err != nil {
		t.Fatal(err)
	}
	if _, err := io.Copy(io.Discard, conn); err != nil {
		t.Fatal(err)
	}

	server.NewTable(t)
	if err := server.Close(); err != nil {
		t.Errorf("the server ended with %v", err)
	}
}
