// Package memo keeps values that are costly to make and never change.
package memo

import "sync"

// A Map makes each of its values once, on first use. The zero value is ready,
// and it is safe for concurrent use.
type Map[K comparable, V any] struct{ values sync.Map }

// Get returns the value for key. If there is none it calls build, and other
// callers for the same key wait for that.
func (m *Map[K, V]) Get(key K, build func() V) V {
	once, ok := m.values.Load(key)
	if !ok {
		once, _ = m.values.LoadOrStore(key, sync.OnceValue(build))
	}
	return once.(func() V)()
}
