package layout

// tally weighs values against each other. Ties go to the first that was added.
type tally[T comparable] struct {
	values  []T
	weights []float64
	index   map[T]int // only once there are too many values to scan
}

func (t *tally[T]) add(value T, weight float64) {
	i := t.find(value)
	if i < 0 {
		i = len(t.values)
		t.values, t.weights = append(t.values, value), append(t.weights, 0)
		if t.index == nil && i > 16 {
			t.index = map[T]int{}
		}
		for j := len(t.index); t.index != nil && j <= i; j++ {
			t.index[t.values[j]] = j
		}
	}
	t.weights[i] += weight
}

func (t *tally[T]) find(value T) int {
	if i, ok := t.index[value]; ok {
		return i
	}
	for i := 0; t.index == nil && i < len(t.values); i++ {
		if t.values[i] == value {
			return i
		}
	}
	return -1
}

// most returns the heaviest value, or the zero value if there is none.
func (t *tally[T]) most() (value T) {
	heaviest := -1.0
	for i, weight := range t.weights {
		if weight > heaviest {
			value, heaviest = t.values[i], weight
		}
	}
	return value
}

// share returns the part of all weight that the values which pass have.
func (t *tally[T]) share(pass func(T) bool) float64 {
	part, all := 0.0, 1e-9
	for i, weight := range t.weights {
		if all += weight; pass(t.values[i]) {
			part += weight
		}
	}
	return part / all
}
