package api

import (
	"net/http"
	"strings"

	"daybook/internal/fault"
	"daybook/internal/player"
)

const (
	cookieName = "daybook"
	// cookieSeconds is 400 days, the longest that browsers allow.
	cookieSeconds = 400 * 24 * 60 * 60
)

var errNoCookie = fault.New(fault.NoCookie, "error.noCookie")

// onPageLoad issues or renews the cookie. Other requests never set it, so that
// one still in flight cannot undo a switch of player.
func onPageLoad(next endpoint) endpoint {
	return reading(func(c *call) (any, error) {
		if c.player.Deleted {
			// The browser still has a dead token only if its erasure did not finish.
			if err := c.Erase(c.ctx, c.player.ID); err != nil {
				return nil, err
			}
			c.becomeNewPlayer()
		}
		c.setCookie()
		return next(c)
	})
}

// reading treats a caller without a cookie as a player with no history.
func reading(next endpoint) endpoint {
	return func(c *call) (any, error) {
		known, err := c.identify()
		if err != nil {
			return nil, err
		}
		if !known {
			c.becomeNewPlayer()
		}
		return next(c)
	}
}

// writing refuses a caller without a live cookie.
func writing(next endpoint) endpoint {
	return withCookie(func(c *call) (any, error) {
		if c.player.Deleted {
			return nil, player.ErrDeleted
		}
		return next(c)
	})
}

// withCookie refuses a caller without a cookie, but admits one whose token is dead.
func withCookie(next endpoint) endpoint {
	return func(c *call) (any, error) {
		switch known, err := c.identify(); {
		case err != nil:
			return nil, err
		case !known:
			return nil, errNoCookie
		}
		return next(c)
	}
}

func (c *call) identify() (known bool, err error) {
	for _, cookie := range c.request.CookiesNamed(cookieName) {
		if c.token, known = player.ParseCookie(cookie.Value); known {
			c.player, err = c.Players.Get(c.ctx, c.token.ID())
			return true, err
		}
	}
	return false, nil
}

func (c *call) becomeNewPlayer() {
	c.token = player.NewToken()
	c.player, c.isNew = player.Player{ID: c.token.ID()}, true
}

func (c *call) setCookie() {
	// Anyone can send X-Forwarded-Proto, but a false one spoils only the sender's own cookie.
	https := c.request.TLS != nil || strings.HasPrefix(c.request.Header.Get("X-Forwarded-Proto"), "https")
	http.SetCookie(c.response, &http.Cookie{
		Name: cookieName, Value: c.token.Cookie(), Path: "/", MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: https,
	})
}
