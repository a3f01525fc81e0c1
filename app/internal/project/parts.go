package project

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"iter"
	"path"
	"reflect"
	"slices"
	"strings"

	"gonum.org/v1/gonum/mat"
)

// Large values are parts of the zip, and the manifest holds their names.

// chunk is how many numbers are converted at a time.
const chunk = 1 << 14

// stored are the types that numbers have in a part, little-endian.
type stored interface {
	uint8 | uint16 | uint32 | int32 | float64
}

type numeric interface {
	~uint8 | ~uint16 | ~uint32 | ~int32 | ~int | ~float64
}

// inPart saves a value, unless it is empty, or loads it if there is one.
func (o object) inPart(name string, empty bool, save func() string, load func(part string)) {
	var part string
	if o.take(name, &part) {
		load(part)
	} else if o.saving() && !empty {
		o.out[name] = save()
	}
}

// source keeps a file's bytes.
func (o object) source(name string, place *[]byte) {
	o.inPart(name, len(*place) == 0, func() string {
		first := &(*place)[0]
		if o.sourceParts[first] != "" {
			return o.sourceParts[first]
		}
		o.sourceParts[first] = o.newPart("sources", "bin", func(w io.Writer) error {
			for piece := range slices.Chunk(*place, 1<<20) {
				if _, err := w.Write(piece); err != nil {
					return err
				}
			}
			return nil
		})
		return o.sourceParts[first]
	}, func(part string) {
		if o.sources[part] == nil {
			o.sources[part] = o.loadBytes(part)
		}
		*place = o.sources[part]
	})
}

func (a *archive) loadBytes(part string) (data []byte) {
	a.loadPart(part, func(r io.Reader, size int) error {
		data = make([]byte, size)
		_, err := io.ReadFull(r, data)
		return err
	})
	return data
}

// text keeps a long string once, however many editions of a book share it.
func (o object) text(name string, place *string) {
	o.inPart(name, *place == "", func() string {
		if o.texts[*place] == "" {
			o.texts[*place] = o.newPart("texts", "txt", func(w io.Writer) error {
				// Without WriteTo, the text goes in pieces and is never copied whole.
				_, err := io.Copy(w, io.LimitReader(strings.NewReader(*place), int64(len(*place))))
				return err
			})
		}
		return o.texts[*place]
	}, func(part string) {
		if o.texts[part] == "" {
			o.texts[part] = o.loadString(part)
		}
		*place = o.texts[part]
	})
}

func (a *archive) loadString(part string) string {
	var text strings.Builder
	a.loadPart(part, func(r io.Reader, size int) error {
		text.Grow(size)
		_, err := io.Copy(&text, r)
		return err
	})
	return text.String()
}

// words keeps strings, each as its length in a uvarint and then its bytes.
func (o object) words(name string, place *[]string) {
	o.inPart(name, len(*place) == 0, func() string {
		return o.newPart("arrays", "strings", func(w io.Writer) (err error) {
			var buffer []byte
			for words := range slices.Chunk(*place, chunk) {
				buffer = buffer[:0]
				for _, word := range words {
					buffer = append(binary.AppendUvarint(buffer, uint64(len(word))), word...)
				}
				_, err = w.Write(buffer)
				if err != nil {
					break
				}
			}
			return err
		})
	}, func(part string) {
		for rest := o.loadString(part); rest != "" && o.err == nil; {
			size, n := binary.Uvarint([]byte(rest[:min(len(rest), binary.MaxVarintLen32)]))
			if n <= 0 || size > uint64(len(rest)-n) {
				o.fail(fmt.Errorf("the part %q ends within a string", part))
				return
			}
			*place, rest = append(*place, rest[n:n+int(size)]), rest[n+int(size):]
		}
	})
}

// numbers keeps a slice with each number as an S.
func numbers[S stored, T numeric](o object, name string, place *[]T) {
	o.inPart(name, len(*place) == 0,
		func() string { return saveNumbers[S](o.archive, slices.Values([][]T{*place})) },
		func(part string) { *place = loadNumbers[S, T](o.archive, part) })
}

// saveNumbers saves rows one after another, in a part whose extension is their type.
func saveNumbers[S stored, T numeric](a *archive, rows iter.Seq[[]T]) string {
	return a.newPart("arrays", reflect.TypeFor[S]().Name(), func(w io.Writer) (err error) {
		var converted []S
		var buffer []byte
		for row := range rows {
			for piece := range slices.Chunk(row, chunk) {
				converted = slices.Grow(converted[:0], len(piece))[:len(piece)]
				for i, x := range piece {
					converted[i] = S(x)
					if T(converted[i]) < x || T(converted[i]) > x {
						return fmt.Errorf("%v is too large to be saved", x)
					}
				}
				buffer, err = binary.Append(buffer[:0], binary.LittleEndian, converted)
				if err != nil {
					return err
				}
				_, err = w.Write(buffer)
				if err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func loadNumbers[S stored, T numeric](a *archive, part string) (values []T) {
	a.loadPart(part, func(r io.Reader, size int) error {
		width := binary.Size(S(0))
		if size%width != 0 || path.Ext(part) != "."+reflect.TypeFor[S]().Name() {
			return fmt.Errorf("the part %q does not hold numbers of the type %T", part, S(0))
		}
		values = make([]T, size/width)
		converted, buffer := make([]S, min(chunk, len(values))), make([]byte, min(chunk*width, size))
		for piece := range slices.Chunk(values, chunk) {
			if _, err := io.ReadFull(r, buffer[:len(piece)*width]); err != nil {
				return err
			}
			if _, err := binary.Decode(buffer, binary.LittleEndian, converted[:len(piece)]); err != nil {
				return err
			}
			for i := range piece {
				piece[i] = T(converted[i])
			}
		}
		return nil
	})
	return values
}

// ragged keeps rows of any lengths, as "lengths" and "values".
func ragged[S stored, T numeric](o object, rows *[][]T) {
	var lengths []int
	for _, row := range *rows {
		lengths = append(lengths, len(row))
	}
	numbers[int32](o, "lengths", &lengths)
	o.inPart("values", len(*rows) == 0, func() string { return saveNumbers[S](o.archive, slices.Values(*rows)) }, func(part string) {
		values := loadNumbers[S, T](o.archive, part)
		for _, length := range lengths {
			if length < 0 || length > len(values) {
				o.fail(fmt.Errorf("the part %q is shorter than its rows", part))
				return
			}
			*rows, values = append(*rows, values[:length:length]), values[length:]
		}
	})
}

// matrix keeps a matrix, which may be nil, row after row.
func (o object) matrix(name string, place **mat.Dense) {
	optional(o, name, place, func(o object, m *mat.Dense) {
		rows, columns := m.Dims()
		o.value("rows", &rows)
		o.value("columns", &columns)
		o.inPart("values", rows == 0, func() string {
			if m.RawMatrix().Stride != columns {
				m = mat.DenseCopyOf(m)
			}
			return saveNumbers[float64](o.archive, slices.Values([][]float64{m.RawMatrix().Data[:rows*columns]}))
		}, func(part string) {
			values := loadNumbers[float64, float64](o.archive, part)
			if rows < 1 || columns < 1 || len(values)%columns != 0 || len(values)/columns != rows {
				o.fail(fmt.Errorf("the part %q is not a %d×%d matrix", part, rows, columns))
				return
			}
			*m = *mat.NewDense(rows, columns, values)
		})
	})
}

// column keeps one field of every row of a long table. The first column that
// is loaded makes the rows.
func column[Row, T any](o object, name string, rows *[]Row, keep func(object, string, *[]T), field func(*Row) *T) {
	var values []T
	if o.saving() {
		values = make([]T, len(*rows))
		for i := range values {
			values[i] = *field(&(*rows)[i])
		}
	}
	keep(o, name, &values)
	if o.saving() || values == nil {
		return
	}
	if *rows == nil {
		*rows = make([]Row, len(values))
	}
	if len(values) != len(*rows) {
		o.fail(errors.New("the column " + name + " is not as long as its table"))
		return
	}
	for i, value := range values {
		*field(&(*rows)[i]) = value
	}
}

// The commonest ways to keep a column.
var (
	ints   = numbers[int32, int]
	floats = numbers[float64, float64]
	strs   = object.words
)
