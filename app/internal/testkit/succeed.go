package testkit

import "testing"

// Succeed unwraps a result, and ends the test if there was an error.
func Succeed[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
