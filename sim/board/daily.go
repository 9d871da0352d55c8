package board

// Day is a UTC date, as the days since 1 January 1970.
type Day int64

const dayMillis = 24 * 60 * 60 * 1000

// DayOf gives the UTC date of a moment since 1970.
func DayOf(unixMillis int64) Day { return Day(unixMillis / dayMillis) }

// SecondsLeft is how long it is from a moment until the next day's run.
func SecondsLeft(unixMillis int64) int64 { return (dayMillis - unixMillis%dayMillis) / 1000 }

// Seed is the seed of the day's run, the same for everyone: its date read as a number, such as 20260314.
func (d Day) Seed() uint64 {
	year, month, day := 1970, 1, int(d)
	for day >= monthLength(year, month) {
		day -= monthLength(year, month)
		year, month = year+month/12, month%12+1
	}
	return uint64(year*10000 + month*100 + day + 1)
}

// DayOfSeed gives the day whose Seed this is, or 0 if it is no date from 1970 to 9999.
func DayOfSeed(seed uint64) (d Day) {
	const first, last = 1970_01_01, 9999_12_31
	if seed < first || seed > last {
		return 0
	}
	for year, month := 1970, 1; uint64(year*100+month) < seed/100; year, month = year+month/12, month%12+1 {
		d += Day(monthLength(year, month))
	}
	if d += Day(seed%100) - 1; d < 0 || d.Seed() != seed {
		return 0
	}
	return d
}

func monthLength(year, month int) int {
	if month == 2 && year%4 == 0 && (year%100 != 0 || year%400 == 0) {
		return 29
	}
	return [...]int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[month-1]
}
