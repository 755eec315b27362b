package grammar

import (
	"strings"
	"sync"
)

// Class is a word's part of speech, as far as a list can tell it.
type Class int

// The classes of token.
const (
	Mark        Class = iota // punctuation, or the edge of the text
	Open                     // a noun, an adjective or a verb
	Number                   // digits, or "two"
	Determiner               // "a", "the", "each"
	Preposition              // "of", "between"
	Conjunction              // "and", "or"
	Subordinate              // opens a clause: "wherein", "that"
	Finite                   // a verb that is never a noun: "is", "comprises"
	Linking                  // follows a noun, never part of one: "comprising", "configured"
	Pronoun                  // "it", "we"
	Aside                    // an adverb without -ly: "further", "thereof"
)

var closedClasses = sync.OnceValue(func() map[string]Class {
	classes := map[string]Class{}
	for class, words := range map[Class]string{
		Number: `one two three four five six seven eight nine ten`,
		Determiner: `a an the said each every any all some both either neither no another this these those its their
			our his her such`,
		Preposition: `of in on at to for from by with without within into onto upon over under between among amongst
			through throughout across along around about above below after before during against toward towards via
			per as than beyond near behind beneath inside outside until versus except according relative prior
			based using due`,
		Conjunction: `and or and/or but nor`,
		Subordinate: `wherein whereby where when whenever while whereas which that who whom whose if whether because
			since although though unless so once how what`,
		Finite: `is are was were has have had does do did can cannot could may might must shall should will would
			comprises comprise includes include consists consist contains contain`,
		Linking: `comprising including consisting containing having being be been configured adapted operable capable
			characterised characterized comprised`,
		Pronoun: `it they them we itself themselves there`,
		Aside: `further also not then thereby thereof therein thereon thereto therefrom therewith therebetween
			therethrough thereafter furthermore forth therefore thus together only still often always never again herein however`,
	} {
		for word := range strings.FieldsSeq(words) {
			classes[word] = class
		}
	}
	return classes
})

func set(words string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		members := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			members[word] = true
		}
		return members
	})
}

// pairs reads a table of "key:value" words.
func pairs(table string) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		values := map[string]string{}
		for pair := range strings.FieldsSeq(table) {
			key, value, _ := strings.Cut(pair, ":")
			values[key] = value
		}
		return values
	})
}

var ordinals = set(`first second third fourth fifth sixth seventh eighth ninth tenth`)

// collectives count the noun after their "of".
var collectives = set(`plurality set subset pair series multiplicity`)

// idioms follow "the" without pointing back at anything.
var idioms = set(`same following foregoing preceding above art like other others latter former step steps
	act acts claim claims invention improvement case event extent basis form proviso rest remainder`)

// pointers are modifiers that point back without describing.
var pointers = set(`respective corresponding resulting resultant aforementioned aforesaid above mentioned ith jth kth nth`)

// properties are what a thing has without being said to (MPEP 2173.05(e)), so
// that "the length of the rod" is definite.
var properties = set(`presence absence amount level number size length width height depth thickness diameter radius area
	volume weight mass shape surface side end edge top bottom center centre middle interior exterior position location
	direction orientation distance angle temperature pressure concentration ratio rate speed velocity frequency
	amplitude magnitude intensity wavelength duration time period value sum difference average mean total range order
	sequence structure formula activity expression function effect efficacy efficiency accuracy performance quality
	quantity risk likelihood probability state status type identity content composition density degree percentage
	proportion fraction result outcome use ability property growth progression severity purpose axis plane course
	site terminus manufacture combination reverse inverse outside inside origin point relationship quotient complement
	residual gradient variance equation species gender atmosphere environment`)

// measures are the properties that stay inherent after any modifier: "the gas flow rate".
var measures = set(`size rate temperature pressure speed velocity concentration density fraction gender species`)

// anatomy is what a subject, a cell or a molecule has without being said to.
var anatomy = set(`body head neck brain eye ear mouth throat skin heart lung liver kidney stomach intestine colon breast
	prostate pancreas bladder spine tract bloodstream genome cytoplasm nucleus fetus atom bond chain strand`)

// trailing adjectives follow their noun: "a layer adjacent to".
var trailing = set(`adjacent present indicative representative responsive sufficient suitable effective specific
	equal similar identical different distinct separate independent dependent greater less more higher lower larger stronger
	smaller longer shorter closer closest nearest opposite parallel perpendicular proximal distal proximate downstream
	upstream complementary available useful necessary free close next apart away back out up down off alone other`)

var massNouns = set(`data information water air light heat noise blood serum plasma urine saliva tissue software hardware
	firmware equipment evidence knowledge feedback oxygen nitrogen hydrogen carbon dioxide silicon steel copper gold
	silver aluminium aluminum iron graphene graphite rubber ethanol methanol glucose dna rna radiation electricity
	power energy sunlight traffic fouling biofouling text code content metadata soil seawater wastewater steam dust
	training learning processing research cancer inflammation apoptosis oxide chloride sulfate`)

var irregularNouns = pairs(`media:medium criteria:criterion matrices:matrix indices:index vertices:vertex axes:axis
	analyses:analysis diagnoses:diagnosis hypotheses:hypothesis metastases:metastasis nuclei:nucleus loci:locus
	stimuli:stimulus radii:radius foci:focus fungi:fungus spectra:spectrum bacteria:bacterium sera:serum mice:mouse
	teeth:tooth feet:foot children:child people:person women:woman men:man leaves:leaf halves:half viruses:virus
	apparatuses:apparatus buses:bus statuses:status gases:gas lenses:lens biases:bias caches:cache antennae:antenna
	maxima:maximum minima:minimum cpus:cpu gpus:gpu lens:lens bias:bias series:series species:species means:means
	diabetes:diabetes`)

// irregularVerbs maps a past participle to its verb.
var irregularVerbs = pairs(`made:make taken:take given:give shown:show chosen:choose driven:drive drawn:draw grown:grow
	known:know written:write built:build held:hold kept:keep sent:send fed:feed found:find bound:bind done:do
	frozen:freeze swept:sweep spun:spin seen:see broken:break hidden:hide brought:bring worn:wear`)

// verbs are the common ones of technical prose.
var verbs = set(`
	absorb accept achieve acquire act activate adapt add adjust administer affect aggregate align allocate allow
	amplify analyse analyze anneal appear apply arrange assemble assess assign associate attach avoid become bind block
	break bring build calculate calibrate capture carry cause centrifuge change check choose classify clean close
	cluster coat collect combine communicate compare compress comprise compute conduct connect consist construct
	contact contain control convert cool correct correlate correspond count couple cover create culture cut decode
	decrease define deliver demonstrate depend deposit derive describe design detect determine develop differ dilute
	direct display dissolve distribute divide draw drive drop dry eliminate embed emit employ enable enclose encode
	encrypt engage enhance ensure enter establish estimate etch evaluate exceed execute exhibit expose express extend
	extract facilitate fall feed fill filter find fit flow focus follow form freeze generate give grow guide heat hide
	hold identify illuminate implement improve include incorporate increase incubate indicate induce infer inhibit
	initialize initiate inject insert integrate interact introduce involve isolate keep know label lack lead learn lie
	limit link load locate maintain make map match maximize measure merge minimize mix modify modulate monitor mount
	move need normalize obtain occur offer open operate optimize outperform output overlap pass perform permit place
	play predict prepare present preserve prevent process produce project promote propagate propose protect provide
	pump purify quantify raise range rank reach react read receive reconstruct record reduce refer reflect regulate
	release rely remain remove repeat replace report represent require respond result retain retrieve return reveal
	rotate run sample scan seal see segment select send sense separate serve set share show simulate solve sort specify
	spin split start stay stimulate stir stop store subtract suggest supply support suppress surround sweep switch
	synthesize take target test track train transfer transform translate transmit treat trigger turn undergo update use
	utilize validate vary verify wash wear wipe work write yield`)
