package reveal

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/relic"
	cards "mergekeep/scene/internal/card"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// Fielded counts the placed towers of each attribute, which tells the player what a relic is worth to them.
type Fielded [kind.AttributeCount]int

// Offer is the reward of one chest that offers relics. Unlike any other reward, it is paid at the pick.
// Fielded may be nil, and then the cards leave out the counts.
func Offer(prize replay.Prize, relics []*defense.Relic, fielded *Fielded) Reward {
	return withOffer(openedChests(prize), relics, fielded)
}

func withOffer(reward Reward, relics []*defense.Relic, fielded *Fielded) Reward {
	reward.subject = &relicChest{reward.subject.(*chest), relics, fielded}
	return reward
}

// RelicsOf looks an offer's relics up in the rules.
func RelicsOf(rules *defense.Rules, offer defense.RelicOffer) []*defense.Relic {
	var relics []*defense.Relic
	for _, id := range offer[:offer.Count()] {
		relics = append(relics, rules.Relic(id))
	}
	return relics
}

// sampleRelics offers relics of the sample's tier. Seeds take them in turn.
func sampleRelics(s Sample, rules *defense.Rules, balance profile.Balance) Reward {
	all := secondSeason().Relics
	var ofTier, offered []*defense.Relic
	for i := range all {
		if all[i].Rarity == s.Tier {
			ofTier = append(ofTier, &all[i])
		}
	}
	for slot := range uint64(min(MostChoices, len(ofTier))) {
		offered = append(offered, ofTier[(s.Seed*MostChoices+slot)%uint64(len(ofTier))])
	}
	return withOffer(sampleChest(s, rules, balance), offered, nil)
}

func (m *models) relic(r *defense.Relic) *gfx.Mesh {
	return m.load(r, func() []model.Mesh { return []model.Mesh{relic.Mesh(r.ID)} })[0]
}

func (r *relicChest) face(c *paint.Canvas, slot int) cards.RelicFace {
	offered := r.relics[slot]
	words := lore.Relic(c, offered)
	face := cards.RelicFace{Name: words.Name, About: words.Text, Tier: offered.Rarity, Attribute: offered.Attribute}
	if offered.Attribute == kind.Plain {
		return face
	}
	attribute := c.T(paint.Format("attribute.%s", offered.Attribute.String()))
	if face.Tag = c.T("reveal.tower", attribute); r.fielded != nil {
		face.Tag = c.T("reveal.fielded", attribute, r.fielded[offered.Attribute])
	}
	return face
}
