package gibbs

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// lanes is the number of 32-bit values in a vector register.
const lanes = 8

// generator is eight xoshiro128+ streams side by side (Blackman and Vigna
// 2021), which one vector step advances together.
type generator [4][lanes]uint32

// stream returns one of a seed's independent sources.
func stream(seed uint64, number int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(number))
	return rand.New(rand.NewChaCha8(key))
}

func (g *generator) seed(source *rand.Rand) {
	for i := range g {
		for lane := range lanes {
			g[i][lane] = source.Uint32()
		}
	}
}

// uniform returns a lane's next number in [0, 1).
func (g *generator) uniform(lane int) float32 {
	a, b, c, d := g[0][lane], g[1][lane], g[2][lane], g[3][lane]
	top := (a + d) >> 8
	c ^= a
	d ^= b
	g[0][lane], g[1][lane], g[2][lane], g[3][lane] = a^d, b^c, c^b<<9, bits.RotateLeft32(d, 11)
	return float32(int32(top)) * 0x1p-24
}
