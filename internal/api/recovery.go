package api

import (
	"strings"

	"daybook/internal/fault"
	"daybook/internal/player"
)

// A key travels only in the body of a POST, or after the # of a link, so no server or log sees it in a URL.

const (
	linkSuffix    = "#key="
	maxLinkPrefix = 300
)

// recoveryKey takes the link's address from the page, because behind a CDN the API does not know it.
func recoveryKey(c *call) (any, error) {
	var body struct {
		Base string `json:"base"`
	}
	if err := c.decode(&body); err != nil {
		return nil, err
	}
	key := c.token.Key()
	if body.Base == "" {
		return map[string]any{"key": key}, nil
	}
	if !strings.HasSuffix(body.Base, linkSuffix) || len(body.Base) > maxLinkPrefix {
		return nil, fault.New(fault.BadRequest, "error.badBase", "most", maxLinkPrefix, "ending", linkSuffix)
	}
	code, err := drawQR(body.Base + key)
	return map[string]any{"key": key, "link": body.Base + key, "qr": code}, err
}

// keyHolder describes the player whose key is in the body.
func (c *call) keyHolder() (token player.Token, me meJSON, err error) {
	var body struct {
		Key string `json:"key"`
	}
	if err := c.decode(&body); err != nil {
		return token, me, err
	}
	if token, err = player.ParseKey(body.Key); err != nil {
		return token, me, err
	}
	holder, err := c.Players.Get(c.ctx, token.ID())
	if err != nil {
		return token, me, err
	}
	if holder.Deleted {
		return token, me, fault.New(fault.BadKey, "error.deletedKey")
	}
	me, err = c.describe(holder)
	return token, me, err
}

func checkKey(c *call) (any, error) {
	token, holder, err := c.keyHolder()
	played := 0
	for _, stats := range holder.Stats {
		played += stats.Played
	}
	return map[string]any{"name": holder.Name, "played": played, "leagues": holder.Leagues, "current": token == c.token}, err
}

func recoverPlayer(c *call) (any, error) {
	token, holder, err := c.keyHolder()
	if err != nil {
		return nil, err
	}
	c.token = token
	c.setCookie()
	return holder, nil
}

func switchPlayer(c *call) (any, error) {
	c.becomeNewPlayer()
	me, err := getMe(c)
	if err == nil {
		c.setCookie()
	}
	return me, err
}
