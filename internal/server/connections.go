package server

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
)

// maxConnections is for one address. A browser opens six, so it admits a class of 160.
const maxConnections = 1000

// connections keeps idle connections from using up the process's sockets, or holding up its shutdown.
type connections struct {
	limiter *limiter
	mu      sync.Mutex
	open    map[netip.Addr]int
	unused  map[net.Conn]bool
}

func newConnections(l *limiter) *connections {
	return &connections{limiter: l, open: map[netip.Addr]int{}, unused: map[net.Conn]bool{}}
}

// track is an http.Server's ConnState.
func (c *connections) track(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.unused, conn)
	switch state {
	case http.StateNew:
		c.unused[conn] = true
		if c.count(conn, +1) > maxConnections {
			conn.Close()
		}
	case http.StateClosed:
		c.count(conn, -1)
	}
}

// count changes the number of connections from conn's address, and returns it. It is 0 where no limit applies.
func (c *connections) count(conn net.Conn, change int) int {
	peer := parseAddress(conn.RemoteAddr().String())
	if c.limiter.perSecond == 0 || c.limiter.trusts(peer) {
		return 0
	}
	peer = subscriber(peer)
	if c.open[peer] += change; c.open[peer] == 0 {
		delete(c.open, peer)
	}
	return c.open[peer]
}

// closeUnused drops the spare connections that browsers open ahead of need, which Shutdown would wait for.
func (c *connections) closeUnused() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for conn := range c.unused {
		conn.Close()
	}
}
