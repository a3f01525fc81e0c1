// Package release holds, in its tests, what release 0.1.0 promised: its commands,
// flags and JSON fields, what users stored with it, and its seeded fits.
// The tests see Wenmai as a user does, through the command line.
//
// testdata/0.1.0/stored was written by the release and is never made again:
//
//   - study.wenmai: the sample with edited and tagged chapters, word choices, kept
//     passages, tags to spread, and a run of every method. The first run is guided,
//     and has names, a stability check, a choice of K and a comparison.
//   - choices-*.xlsx: that project's word choices, exported in each language.
//   - three-books.wenmai: three works by 鲁迅 and 萧红, saved by the window.
//   - sweep: eight tasks, of which six are done.
//   - preferences.json.
//
// Only paths were shortened, in three-books.wenmai and job.sbatch.
// testdata/0.1.0/expected is what the release's own program answers to these tests:
//
//	go test ./app/internal/release -record -program path/to/0.1.0/wenmai-cli
package release
