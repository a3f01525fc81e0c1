package assets

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestMetadataAgreesWithFyneAppToml(t *testing.T) {
	var file struct {
		Details struct{ ID, Name, Version, Icon string }
	}
	if _, err := toml.DecodeFile("../FyneApp.toml", &file); err != nil {
		t.Fatal(err)
	}
	got := file.Details
	if got.ID != AppID || got.Name != AppName || got.Version != Version {
		t.Errorf("FyneApp.toml has %+v; the code has %s, %s, %s", got, AppID, AppName, Version)
	}
	icon, err := os.ReadFile(filepath.Join("..", got.Icon))
	if err != nil || !bytes.Equal(icon, Icon) {
		t.Errorf("FyneApp.toml's icon %s is not the built-in one (%v)", got.Icon, err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(Icon)); err != nil || size.Width != 256 || size.Height != 256 {
		t.Errorf("the icon is %d×%d (%v), but the Linux packages install it as 256×256", size.Width, size.Height, err)
	}
}

func TestLicencesHoldOurOwn(t *testing.T) {
	own, err := os.ReadFile("../LICENSE")
	if err != nil {
		t.Fatal(err)
	}
	files, err := Licences()
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(files, func(f File) bool { return bytes.Equal(f.Data, own) }) {
		t.Error("no built-in licence matches LICENSE; run make generate")
	}
}
