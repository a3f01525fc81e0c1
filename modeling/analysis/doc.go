// Package analysis turns fitted topic models into findings: ranked words,
// measures of quality, trends, similarity and tests between groups.
//
// It sees only numbers. A matrix called topics has a row for each piece of
// text, in reading order, and a column a topic. Its rows are shares that sum to
// one, or loadings of either sign where a function is told that they are signed.
// Nothing here changes its arguments, and equal input gives equal output.
package analysis
