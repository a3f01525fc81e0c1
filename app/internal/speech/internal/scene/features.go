package scene

// feature is a kind of evidence. None knows a particular name.
type feature int

// "Before" and "after" are in the turn's own paragraph, "above" and "below" in the
// narration next to it. "Called" is by a vocative. Those that begin with "repeat" count
// for the last speaker, and those with "return" for the one before.
const (
	outsider feature = iota
	outsiderMeant
	teller
	tagSubject
	tagPronoun
	carriedSubject
	carriedPronoun
	sexClashes
	sexFits
	tagAddressee
	tagAddresseePronoun
	subjectBefore
	pronounBefore
	earlierSubject
	objectBefore
	subjectAfter
	pronounAfter
	laterSubject
	objectAfter
	lastSubjectAbove
	lastPronounAbove
	firstSubjectAbove
	subjectAbove
	objectAbove
	addressedAbove
	firstSubjectBelow
	firstPronounBelow
	objectBelow
	latestNamed
	secondNamed
	thirdNamed
	latestFitting
	nearnessBefore
	nearnessAfter
	timesNarrated
	notNarrated
	calledHere
	spokenOfHere
	calledLast
	calledNext
	calledTwoAway
	spokenOfNextDoor
	timesCalled
	timesSpokenOf
	addressedLast
	addressedNext
	speaksNear
	speaksAround
	latestSpeaker
	secondSpeaker
	nextSpeaker
	speaksInChapter
	speaksInBook
	neverSpeaks
	soundsAlike
	calledAlike
	bearsTitle
	guessedAround
	guessedSamePronoun
	guessedSameDescription
	describedSo
	ownsSpeaker
	calledBySex
	repeatInParagraph
	repeatAtOnce
	repeatAfterSentence
	repeatAfterPause
	repeatAfterBreak
	repeatGoingOn
	repeatReplying
	repeatAfterQuestion
	repeatAfterThought
	repeatAfterUntagged
	repeatWithLead
	returnAtOnce
	returnAfterSentence
	returnAfterPause
	returnAfterBreak
	returnReplying
	returnAfterQuestion
	returnToQuestion
	featureCount
)

// Features names the rows of a table of weights.
var Features = [featureCount]string{
	outsider:               "outsider",
	outsiderMeant:          "outsider meant",
	teller:                 "teller",
	tagSubject:             "tag subject",
	tagPronoun:             "tag pronoun",
	carriedSubject:         "carried subject",
	carriedPronoun:         "carried pronoun",
	sexClashes:             "sex clashes",
	sexFits:                "sex fits",
	tagAddressee:           "tag addressee",
	tagAddresseePronoun:    "tag addressee pronoun",
	subjectBefore:          "subject before",
	pronounBefore:          "pronoun before",
	earlierSubject:         "earlier subject",
	objectBefore:           "object before",
	subjectAfter:           "subject after",
	pronounAfter:           "pronoun after",
	laterSubject:           "later subject",
	objectAfter:            "object after",
	lastSubjectAbove:       "last subject above",
	lastPronounAbove:       "last pronoun above",
	firstSubjectAbove:      "first subject above",
	subjectAbove:           "subject above",
	objectAbove:            "object above",
	addressedAbove:         "addressed above",
	firstSubjectBelow:      "first subject below",
	firstPronounBelow:      "first pronoun below",
	objectBelow:            "object below",
	latestNamed:            "latest named",
	secondNamed:            "second named",
	thirdNamed:             "third named",
	latestFitting:          "latest fitting",
	nearnessBefore:         "nearness before",
	nearnessAfter:          "nearness after",
	timesNarrated:          "times narrated",
	notNarrated:            "not narrated",
	calledHere:             "called here",
	spokenOfHere:           "spoken of here",
	calledLast:             "called last",
	calledNext:             "called next",
	calledTwoAway:          "called two away",
	spokenOfNextDoor:       "spoken of next door",
	timesCalled:            "times called",
	timesSpokenOf:          "times spoken of",
	addressedLast:          "addressed last",
	addressedNext:          "addressed next",
	speaksNear:             "speaks near",
	speaksAround:           "speaks around",
	latestSpeaker:          "latest speaker",
	secondSpeaker:          "second speaker",
	nextSpeaker:            "next speaker",
	speaksInChapter:        "speaks in chapter",
	speaksInBook:           "speaks in book",
	neverSpeaks:            "never speaks",
	soundsAlike:            "sounds alike",
	calledAlike:            "called alike",
	bearsTitle:             "bears title",
	guessedAround:          "guessed around",
	guessedSamePronoun:     "guessed same pronoun",
	guessedSameDescription: "guessed same description",
	describedSo:            "described so",
	ownsSpeaker:            "owns speaker",
	calledBySex:            "called by sex",
	repeatInParagraph:      "repeat in paragraph",
	repeatAtOnce:           "repeat at once",
	repeatAfterSentence:    "repeat after sentence",
	repeatAfterPause:       "repeat after pause",
	repeatAfterBreak:       "repeat after break",
	repeatGoingOn:          "repeat going on",
	repeatReplying:         "repeat replying",
	repeatAfterQuestion:    "repeat after question",
	repeatAfterThought:     "repeat after thought",
	repeatAfterUntagged:    "repeat after untagged",
	repeatWithLead:         "repeat with lead",
	returnAtOnce:           "return at once",
	returnAfterSentence:    "return after sentence",
	returnAfterPause:       "return after pause",
	returnAfterBreak:       "return after break",
	returnReplying:         "return replying",
	returnAfterQuestion:    "return after question",
	returnToQuestion:       "return to question",
}

// Kinds names the kinds of turn that have weights of their own, from 1.
var Kinds = []string{"alone", "beside narration", "subject carried", "description", "pronoun", "certain"}
