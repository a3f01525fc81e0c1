package study

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// Record is a request for an analysis, as a project keeps it. Its parameters and
// result are JSON, so that those of an analysis which this version lacks survive a save.
type Record struct {
	ID string
	// Either is empty where there is none.
	Parameters, Result string
}

// Records has at most one for each analysis.
type Records []Record

// Of returns an analysis's record, if there is one.
func (r Records) Of(id string) (Record, bool) {
	for _, record := range r {
		if record.ID == id {
			return record, true
		}
	}
	return Record{}, false
}

// With returns a copy in which a record replaces any earlier one of its analysis.
func (r Records) With(record Record) Records {
	others := slices.DeleteFunc(slices.Clone(r), func(old Record) bool { return old.ID == record.ID })
	return append(others, record)
}

// Record returns the request for the analysis with some parameters, as yet with no result.
func (a Analysis) Record(p Parameters) (Record, error) {
	if p == nil {
		return Record{ID: a.ID}, nil
	}
	values := map[string]any{}
	for _, field := range p.Fields() {
		values[field.Name] = field.Value
	}
	encoded, err := encode(values)
	return Record{ID: a.ID, Parameters: encoded}, err
}

// Asked returns the parameters that the study last gave the analysis, over its defaults.
func (a Analysis) Asked(s Study) (Parameters, error) {
	if a.Parameters == nil {
		return nil, nil
	}
	p := a.Parameters()
	record, _ := s.Records.Of(a.ID)
	if record.Parameters == "" {
		return p, nil
	}
	var values map[string]json.RawMessage
	if err := json.Unmarshal([]byte(record.Parameters), &values); err != nil {
		return nil, err
	}
	for _, field := range p.Fields() {
		value, given := values[field.Name]
		if !given {
			continue
		}
		if err := json.Unmarshal(value, field.Value); err != nil {
			return nil, fmt.Errorf("%s of %s: %w", field.Name, a.ID, err)
		}
	}
	return p, nil
}

func encode(value any) (string, error) {
	encoded, err := json.Marshal(value)
	return string(encoded), err
}

// Number is stored as a JSON number, or as one of the strings "NaN", "+Inf" and "-Inf".
type Number float64

// MarshalJSON writes the number.
func (f Number) MarshalJSON() ([]byte, error) {
	if x := float64(f); math.IsNaN(x) || math.IsInf(x, 0) {
		return json.Marshal(strconv.FormatFloat(x, 'g', -1, 64))
	}
	return json.Marshal(float64(f))
}

// UnmarshalJSON reads the number.
func (f *Number) UnmarshalJSON(raw []byte) error {
	text := string(raw)
	if quoted, err := strconv.Unquote(text); err == nil {
		text = quoted
	}
	x, err := strconv.ParseFloat(text, 64)
	*f = Number(x)
	return err
}
