package project

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/wenmai/wenmai/app/internal/param"
	"github.com/wenmai/wenmai/app/internal/study"
)

// object is one JSON object of the manifest. The functions in fields_*.go tie
// each of its names to a place in memory, and the same function both saves and
// loads, so the two cannot drift apart. Saving never writes to those places.
// A zero or empty value is left out.
type object struct {
	*archive
	out map[string]any
	in  map[string]json.RawMessage
}

func (a *archive) newObject() object { return object{archive: a, out: map[string]any{}} }

func (a *archive) loadObject(raw []byte) object {
	o := object{archive: a}
	a.fail(a.ctx.Err())
	if a.err == nil {
		a.fail(json.Unmarshal(raw, &o.in))
	}
	return o
}

// take loads a name's JSON into place, and reports whether there was any.
func (o object) take(name string, place any) bool {
	raw, ok := o.in[name]
	if ok && o.err == nil {
		if err := json.Unmarshal(raw, place); err != nil {
			o.fail(fmt.Errorf("%s: %w", name, err))
		}
	}
	return ok && o.err == nil
}

// value keeps what place points to as plain JSON: a string, whole number, bool or time, or a list or map of them.
func (o object) value(name string, place any) {
	if !o.saving() {
		o.take(name, place)
	} else if !reflect.ValueOf(place).Elem().IsZero() {
		o.out[name] = place
	}
}

// raw keeps JSON that the project does not look into.
func (o object) raw(name string, place *string) {
	message := json.RawMessage(*place)
	if len(message) == 0 {
		message = nil
	}
	o.value(name, &message)
	if !o.saving() {
		*place = string(message)
	}
}

// declared keeps some parameters under their own names.
func (o object) declared(fields []param.Field) {
	for _, field := range fields {
		switch place := field.Value.(type) {
		case *[]float64:
			floats(o, field.Name, place)
		case **float64:
			o.optionalNumber(field.Name, place)
		default:
			o.value(field.Name, place)
		}
	}
}

func (o object) number(name string, place *float64) { o.value(name, (*study.Number)(place)) }

// optionalNumber tells nil from 0.
func (o object) optionalNumber(name string, place **float64) {
	f := (*study.Number)(*place)
	o.value(name, &f)
	if !o.saving() {
		*place = (*float64)(f)
	}
}

func saveOne[T any](a *archive, place *T, fields func(object, *T)) map[string]any {
	o := a.newObject()
	a.fail(a.ctx.Err())
	if a.err == nil {
		fields(o, place)
	}
	return o.out
}

// nested keeps a struct as an object.
func nested[T any](o object, name string, place *T, fields func(object, *T)) {
	if o.saving() {
		o.out[name] = saveOne(o.archive, place, fields)
	} else if raw, ok := o.in[name]; ok {
		fields(o.loadObject(raw), place)
	}
}

// optional is nested for a pointer that may be nil.
func optional[T any](o object, name string, place **T, fields func(object, *T)) {
	if _, stored := o.in[name]; stored {
		*place = new(T)
	}
	if *place != nil {
		nested(o, name, *place, fields)
	}
}

// each keeps a slice as a list of objects.
func each[T any](o object, name string, place *[]T, fields func(object, *T)) {
	var raws []json.RawMessage
	if o.take(name, &raws) {
		*place = make([]T, len(raws))
		for i, raw := range raws {
			fields(o.loadObject(raw), &(*place)[i])
		}
	} else if o.saving() && len(*place) > 0 {
		list := make([]map[string]any, len(*place))
		for i := range list {
			list[i] = saveOne(o.archive, &(*place)[i], fields)
		}
		o.out[name] = list
	}
}

// pool is a list at the top of the manifest, whose entries others refer to by index.
type pool struct {
	out     []map[string]any
	indexOf map[any]int

	in []json.RawMessage
	// loaded has a pointer for each entry that has been asked for.
	loaded map[int]any
}

// pooled names the pool that holds each T once, however many point to it.
type pooled[T any] struct {
	name   string
	fields func(object, *T)
}

func (p pooled[T]) of(a *archive) *pool {
	if a.pools[p.name] == nil {
		a.pools[p.name] = &pool{indexOf: map[any]int{}, loaded: map[int]any{}}
		a.root.take(p.name, &a.pools[p.name].in)
	}
	return a.pools[p.name]
}

func (p pooled[T]) save(a *archive, item *T) int {
	pool := p.of(a)
	if _, saved := pool.indexOf[item]; !saved {
		pool.indexOf[item] = len(pool.out)
		pool.out = append(pool.out, saveOne(a, item, p.fields))
	}
	return pool.indexOf[item]
}

func (p pooled[T]) load(a *archive, index int) *T {
	pool := p.of(a)
	if index < 0 || index >= len(pool.in) {
		a.fail(fmt.Errorf("%s has no entry %d", p.name, index))
		return nil
	}
	item, loaded := pool.loaded[index].(*T)
	if !loaded {
		item = new(T)
		p.fields(a.loadObject(pool.in[index]), item)
		pool.loaded[index] = item
	}
	return item
}

// one keeps a pointer, which may be nil, as an index.
func (p pooled[T]) one(o object, name string, place **T) {
	var index int
	if o.take(name, &index) {
		*place = p.load(o.archive, index)
	} else if o.saving() && *place != nil {
		o.out[name] = p.save(o.archive, *place)
	}
}

// many keeps pointers as a list of indices.
func (p pooled[T]) many(o object, name string, place *[]*T) {
	var indices []int
	if o.saving() {
		for _, item := range *place {
			indices = append(indices, p.save(o.archive, item))
		}
	}
	o.value(name, &indices)
	if !o.saving() {
		for _, index := range indices {
			*place = append(*place, p.load(o.archive, index))
		}
	}
}
