package network

import (
	"encoding/xml"
	"io"
	"math"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// These are the parts of GEXF 1.2, the newest version that both Gephi and NetworkX have long read.
type (
	gexfFile struct {
		XMLName xml.Name  `xml:"http://www.gexf.net/1.2draft gexf"`
		Viz     string    `xml:"xmlns:viz,attr"`
		Version string    `xml:"version,attr"`
		Creator string    `xml:"meta>creator"`
		Graph   gexfGraph `xml:"graph"`
	}
	gexfGraph struct {
		EdgeType   string         `xml:"defaultedgetype,attr"`
		Attributes gexfAttributes `xml:"attributes"`
		Nodes      []gexfNode     `xml:"nodes>node"`
		Edges      []gexfEdge     `xml:"edges>edge"`
	}
	gexfAttributes struct {
		Class string          `xml:"class,attr"`
		All   []gexfAttribute `xml:"attribute"`
	}
	gexfAttribute struct {
		ID    string `xml:"id,attr"`
		Title string `xml:"title,attr"`
		Type  string `xml:"type,attr"`
	}
	gexfNode struct {
		ID       string       `xml:"id,attr"`
		Label    string       `xml:"label,attr"`
		Values   []gexfValue  `xml:"attvalues>attvalue"`
		Colour   gexfColour   `xml:"viz:color"`
		Position gexfPosition `xml:"viz:position"`
		Size     gexfSize     `xml:"viz:size"`
	}
	gexfValue struct {
		For   string `xml:"for,attr"`
		Value string `xml:"value,attr"`
	}
	gexfColour struct {
		R uint8 `xml:"r,attr"`
		G uint8 `xml:"g,attr"`
		B uint8 `xml:"b,attr"`
	}
	gexfPosition struct {
		X float64 `xml:"x,attr"`
		Y float64 `xml:"y,attr"`
		Z float64 `xml:"z,attr"`
	}
	gexfSize struct {
		Value float64 `xml:"value,attr"`
	}
	gexfEdge struct {
		ID     int     `xml:"id,attr"`
		Source string  `xml:"source,attr"`
		Target string  `xml:"target,attr"`
		Weight float64 `xml:"weight,attr"`
	}
)

var gexfNodeAttributes = []gexfAttribute{
	{"mentions", "mentions", "integer"}, {"degree", "degree", "integer"}, {"strength", "strength", "double"},
	{"betweenness", "betweenness", "double"}, {"community", "community", "integer"},
}

// Write writes the network as GEXF, with the places, sizes and colours of its diagram.
func (v View) Write(w io.Writer) error {
	const width, height, largest = 1000, 800, 40
	printed := v.printed()
	inks, _ := v.inks()
	graph := gexfGraph{EdgeType: "undirected", Attributes: gexfAttributes{"node", gexfNodeAttributes}}
	for node, p := range printed.People {
		at, _ := v.Position(node)
		colour := chart.Print().Color(inks[node])
		values := []float64{float64(p.Count), float64(p.Degree), p.Strength, p.Betweenness, float64(p.Community)}
		graph.Nodes = append(graph.Nodes, gexfNode{
			ID: p.Name, Label: p.Name,
			Values: present.Each(len(values), func(i int) gexfValue {
				return gexfValue{gexfNodeAttributes[i].ID, strconv.FormatFloat(values[i], 'f', -1, 64)}
			}),
			Colour:   gexfColour{colour.R, colour.G, colour.B},
			Position: gexfPosition{X: width * (at.X - 0.5), Y: height * (0.5 - at.Y)}, // Gephi's y runs upwards.
			Size:     gexfSize{1 + largest*math.Sqrt(float64(p.Count)/float64(max(1, printed.People[0].Count)))},
		})
	}
	for i, tie := range printed.Ties {
		graph.Edges = append(graph.Edges, gexfEdge{i, tie.A, tie.B, tie.Weight})
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	return encoder.Encode(gexfFile{Viz: "http://www.gexf.net/1.2draft/viz", Version: "1.2", Creator: assets.AppName + " " + assets.Version, Graph: graph})
}
