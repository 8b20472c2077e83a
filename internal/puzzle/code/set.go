package code

import (
	"iter"
	"math/bits"
	"slices"
)

// set holds digits (0 to 9) or places (from 0), one bit each.
type set uint16

const allDigits set = 1<<10 - 1

func placesOf(length int) set { return 1<<length - 1 }

func setOf(members ...int) set {
	var s set
	for _, member := range members {
		s |= 1 << member
	}
	return s
}

func (s set) has(member int) bool { return s&(1<<member) != 0 }
func (s set) size() int           { return bits.OnesCount16(uint16(s)) }
func (s set) first() int          { return bits.TrailingZeros16(uint16(s)) }

func (s set) list() []int { return slices.Collect(s.all()) }

// all yields the members in rising order.
func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}
