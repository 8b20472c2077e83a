package server

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
)

// maxConnections is for one address. A browser opens six, so it admits a class of 160.
const maxConnections = 1000

// connections stops one address from using up the process's sockets and memory with idle connections.
type connections struct {
	limiter *limiter
	mu      sync.Mutex
	open    map[netip.Addr]int
}

// track is an http.Server's ConnState.
func (c *connections) track(conn net.Conn, state http.ConnState) {
	if c.limiter.perSecond == 0 || state != http.StateNew && state != http.StateClosed {
		return
	}
	peer := parseAddress(conn.RemoteAddr().String())
	if c.limiter.trusts(peer) {
		return
	}
	peer = subscriber(peer)
	c.mu.Lock()
	defer c.mu.Unlock()
	if state == http.StateClosed {
		if c.open[peer]--; c.open[peer] == 0 {
			delete(c.open, peer)
		}
	} else if c.open[peer]++; c.open[peer] > maxConnections {
		conn.Close()
	}
}
