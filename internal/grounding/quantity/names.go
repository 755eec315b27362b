package quantity

import (
	"strconv"
	"strings"
	"sync"
)

// Each line has a base unit and its names. The base also takes SI's prefixes.
const prefixed = `m metre meter metro micron=1e-6 micra=1e-6 Å=1e-10 angstrom=1e-10 inch=0.0254 inches=0.0254 ft=0.3048 feet=0.3048 米 厘米=1e-2 毫米=1e-3 微米=1e-6 纳米=1e-9
g gram gramme gramo lb=453.59237 克 毫克=1e-3 微克=1e-6 千克=1e3
s second sec segundo min=60 minute=60 minuto=60 h=3600 hr=3600 hour=3600 hora=3600 d=86400 day=86400 día=86400 wk=604800 week=604800 semana=604800 秒 毫秒=1e-3 分钟=60 小时=3600 天=86400
L l litre liter litro 升 毫升=1e-3 微升=1e-6
mol mole
M molar
Hz hertz
V volt voltio 伏
A ampere amp
W watt vatio 瓦
J joule
N newton
Pa pascal bar=1e5 mbar=100 atm=101325 psi=6894.757 Torr=133.322 torr=133.322 mTorr=0.133322 mmHg=133.322
Ω ohm Ohm
F farad
S siemens
T tesla
K kelvin
eV electronvolt
Da dalton
Gy gray
Bq becquerel
Ci curie
Wh
Ah
cal calorie
rad radian
bp kb=1e3 Mb=1e6
B byte
bps
U IU`

const plain = `% percent 百分比
°C celsius centigrade 摄氏度
°F fahrenheit
° degree deg grado 度
month mo mes meses
year yr año
rpm
ppm ppb=1e-3
dB decibel
dBm
fps
bit
px pixel
sccm`

var prefixes = []struct {
	symbol, name string
	scale        float64
}{
	{"f", "femto", 1e-15}, {"p", "pico", 1e-12}, {"n", "nano", 1e-9}, {"μ", "micro", 1e-6}, {"u", "micró", 1e-6}, {"m", "milli", 1e-3}, {"m", "milí", 1e-3}, {"m", "mili", 1e-3},
	{"c", "centi", 1e-2}, {"c", "centí", 1e-2}, {"d", "deci", 0.1}, {"k", "kilo", 1e3}, {"K", "kilo", 1e3}, {"M", "mega", 1e6}, {"G", "giga", 1e9}, {"T", "tera", 1e12}, {"n", "nanó", 1e-9},
}

var units = sync.OnceValue(func() map[string]Unit {
	table := map[string]Unit{}
	for line := range strings.Lines(prefixed + "\n" + plain) {
		names := strings.Fields(line)
		for _, entry := range names {
			name, factor, scaled := strings.Cut(entry, "=")
			unit := Unit{names[0], 1}
			if scaled {
				unit.Scale, _ = strconv.ParseFloat(factor, 64)
			}
			table[name] = unit
			if scaled || strings.Contains(plain, line) {
				continue
			}
			for _, p := range prefixes {
				table[p.symbol+name], table[p.name+name] = Unit{names[0], p.scale}, Unit{names[0], p.scale}
			}
		}
	}
	// These would read as elements or words.
	for name := range strings.FieldsSeq("Mg Cs Tl Tm dA cA Ms Ks Ts Gs uS MS KS TS GS TA GA KA MM TM GM ML TL KL TF GF MF TN GN TT GT MT KT TU GU B camp damp") {
		delete(table, name)
	}
	return table
})

// Named returns the unit that a symbol or a word names.
func Named(name string) (Unit, bool) {
	unit, ok := units()[name]
	if !ok && len(name) > 2 {
		if len(name) > 3 {
			name = strings.ToLower(name)
		}
		if unit, ok = units()[name]; !ok && (len(name) > 3 || name == "hrs") {
			unit, ok = units()[strings.TrimSuffix(name, "s")]
		}
	}
	return unit, ok
}
