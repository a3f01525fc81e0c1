package alias

import "math"

// A mention's scene is the mentions within this reach of it, on either side.
const (
	sceneMentions = 15
	sceneBytes    = 3000
)

// tie is how one person's mentions stand to another person.
type tie struct {
	// near counts those with the other in their scene.
	near int
	// met counts those that meet the other as a second person, in each way, and
	// expected how many would, if who meets whom within a scene were left to chance.
	met      [ways]int
	expected [ways]float64
	// answered counts the calls to either that the other answers, and spoken the mentions in the other's speech.
	answered, spoken int
	// unanswered weighs the calls that someone else answers, with the other in the scene.
	unanswered float64
	// The pairs of mentions that show it best.
	closest, answer, speech [2]int32
	distance                int32
}

// survey is how one person's mentions stand to everyone else.
type survey struct {
	ties map[int32]*tie
	// quoted are those of the mentions that are in a speech with a known speaker.
	mentions, quoted int
	// all is the mentions that these were sampled from.
	all int
}

func (s *survey) tieTo(person int32) *tie {
	t := s.ties[person]
	if t == nil {
		t = &tie{distance: math.MaxInt32}
		s.ties[person] = t
	}
	return t
}

// way is how two people meet.
type way int

const (
	// sideBySide is in one clause, or as a speaker and the one who replies.
	sideBySide way = iota
	// spokenOf is as a speaker and a name in the speech.
	spokenOf
	ways
)

// presence is one person's part in a scene.
type presence struct {
	person  int32
	named   [voices]int
	met     [ways]bool
	closest int32
}

// survey looks at the scenes of a person's mentions, or of an even sample of very many.
func (c *cast) survey(mentions []int32) *survey {
	const most = 1500
	s := &survey{ties: map[int32]*tie{}, all: len(mentions)}
	for i := 0; i < len(mentions); i += 1 + len(mentions)/most {
		s.mentions++
		c.surveyScene(s, mentions[i])
		c.surveySpeech(s, mentions[i])
	}
	return s
}

// scene is who is around one mention.
type scene struct {
	present []presence
	// named counts everyone's mentions, and meetings those that meet the one in the middle.
	named    [voices]int
	meetings [ways][voices]int
}

// sceneAt leaves out the mention's own person. The scene is good until the next call.
func (c *cast) sceneAt(at int32) scene {
	m, person := &c.Mentions[at], c.personAt(at)
	s := scene{present: c.present[:0]}
	for i := max(0, at-sceneMentions); i <= min(int32(len(c.Mentions))-1, at+sceneMentions); i++ {
		other := &c.Mentions[i]
		who := c.personOf[other.Name]
		if who == person || other.Text != m.Text || distance(m, other) > sceneBytes || c.Names[other.Name].Use == Title {
			continue
		}
		p := s.presenceOf(who, i)
		p.named[other.Voice]++
		s.named[other.Voice]++
		if way, met := c.meet(m, other); met {
			p.met[way] = true
			s.meetings[way][other.Voice]++
		}
		if distance(m, other) < distance(m, &c.Mentions[p.closest]) {
			p.closest = i
		}
	}
	c.present = s.present
	return s
}

func (s *scene) presenceOf(person, mention int32) *presence {
	for i := range s.present {
		if s.present[i].person == person {
			return &s.present[i]
		}
	}
	s.present = append(s.present, presence{person: person, closest: mention})
	return &s.present[len(s.present)-1]
}

func (c *cast) surveyScene(s *survey, at int32) {
	m, around := &c.Mentions[at], c.sceneAt(at)
	answer, doubt := c.otherEnd(at)
	for _, p := range around.present {
		t := s.tieTo(p.person)
		t.near++
		if answer >= 0 && c.personAt(answer) == p.person {
			t.answered++
			t.answer = c.closer(t.answer, [2]int32{at, answer})
		} else if answer >= 0 {
			t.unanswered += doubt
		}
		gap := distance(m, &c.Mentions[p.closest])
		for way := range ways {
			t.expected[way] += chanceOfMeeting(p.named, around.named, around.meetings[way])
			if p.met[way] {
				t.met[way]++
				gap += sceneBytes
			}
		}
		if m.Voice == Quoted || c.Mentions[p.closest].Voice == Quoted {
			gap += sceneBytes / 20 // A narrator who changes names is the plainer example.
		}
		if gap < t.distance {
			t.distance, t.closest = gap, [2]int32{at, p.closest}
		}
	}
}

// chanceOfMeeting is the chance that some of a person's mentions are among so many drawn from all, voice by voice.
func chanceOfMeeting(own, all, drawn [voices]int) float64 {
	missed := 1.0
	for voice := range voices {
		for i := range drawn[voice] {
			missed *= float64(max(0, all[voice]-own[voice]-i)) / float64(all[voice]-i)
		}
	}
	return 1 - missed
}

func distance(a, b *Mention) int32 { return max(a.Start-b.End, b.Start-a.End) }

// meet reports whether two mentions stand as two people do, and in which way.
func (c *cast) meet(a, b *Mention) (way, bool) {
	switch {
	case a.Explained || b.Explained:
		return 0, false
	case a.Clause == b.Clause:
		return sideBySide, distance(a, b) > 0
	case a.Voice == Speaking && b.Voice == Speaking:
		return sideBySide, max(a.Turn-b.Turn, b.Turn-a.Turn) == 1 && c.Turns[max(a.Turn, b.Turn)].Prompt
	}
	return spokenOf, a.Turn == b.Turn && a.Turn >= 0 && a.Voice != b.Voice && c.Names[a.Name].Use != Own && c.Names[b.Name].Use != Own
}

func (c *cast) surveySpeech(s *survey, at int32) {
	m := &c.Mentions[at]
	if m.Voice != Quoted || m.Turn < 0 || c.Turns[m.Turn].Speaker < 0 {
		return
	}
	speaker := c.Turns[m.Turn].Speaker
	t := s.tieTo(c.personAt(speaker))
	s.quoted++
	t.spoken++
	t.speech = c.closer(t.speech, [2]int32{at, speaker})
}

// otherEnd returns the mention that answers when this one calls, or that called
// when this one answers, or -1; and how much it tells against anyone else.
func (c *cast) otherEnd(at int32) (other int32, doubt float64) {
	m := &c.Mentions[at]
	switch {
	case m.Call == PlainCall:
		return c.listener(m), 0.6
	case m.Call == LikelyCall:
		return c.listener(m), 0.2
	case m.Voice == Speaking && c.Turns[m.Turn].Replies:
		call := c.callIn[m.Turn-1]
		if call >= 0 && c.personAt(call) != c.personAt(at) {
			return call, 0.3
		}
	}
	return -1, 0
}

// listener returns the mention of the one who answers a call, or else who spoke before it, or -1.
func (c *cast) listener(m *Mention) int32 {
	if m.Call == NoCall {
		return -1
	}
	listener, next := int32(-1), int(m.Turn)+1
	if next < len(c.Turns) && c.Turns[next].Replies {
		listener = c.Turns[next].Speaker
	}
	if listener < 0 && c.Turns[m.Turn].Replies {
		listener = c.Turns[m.Turn-1].Speaker
	}
	if listener >= 0 && c.Names[c.Mentions[listener].Name].Use == Title {
		return -1
	}
	return listener
}

// closer returns the pair of mentions that lie closer together. A zero pair is none.
func (c *cast) closer(old, pair [2]int32) [2]int32 {
	width := func(p [2]int32) int32 { return distance(&c.Mentions[p[0]], &c.Mentions[p[1]]) }
	if old == [2]int32{} || width(pair) < width(old) {
		return pair
	}
	return old
}
