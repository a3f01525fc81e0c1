package sweep

import "testing"

func TestPathsAreQuotedForWindowsShells(t *testing.T) {
	for path, want := range map[string]string{
		`C:\Users\林同学\Lin's sweep & more`: `"C:\Users\林同学\Lin's sweep & more"`,
		`D:\$thesis\Lin's`:                `'D:\$thesis\Lin''s'`,
		`D:\“红楼”`:                         `'D:\“红楼”'`,
	} {
		if got := quoteForWindows(path); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
