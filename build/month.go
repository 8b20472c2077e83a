package build

import (
	"time"

	"daybook/internal/day"
	"daybook/internal/words"
)

// month counts calendar months from the year 0, so months compare and add as integers.
type month int

func monthOf(date day.Date) month {
	t := date.Time()
	return month(t.Year()*12 + int(t.Month()) - 1)
}

// months lists each month that has a day from first to last.
func months(first, last day.Date) (all []month) {
	for m := monthOf(first); m <= monthOf(last); m++ {
		all = append(all, m)
	}
	return all
}

func (m month) first() day.Date {
	return day.Of(time.Date(int(m/12), time.Month(m%12+1), 1, 0, 0, 0, 0, time.UTC))
}

func (m month) last() day.Date { return (m + 1).first() - 1 }

// String writes YYYY-MM.
func (m month) String() string { return m.first().Time().Format("2006-01") }

func (m month) name() words.Message { return dateMessage("date.month", m.first()) }

func (m month) path() string { return archivePath + m.String() + "/" }
