#!/usr/bin/env bash
# Builds a disk image that holds Wenmai.app, for Apple and Intel processors.
. packaging/common.sh

if [ "$(uname -s)" != Darwin ]; then
	echo "The macOS bundle needs Apple's tools. Run make dist-macos on a Mac." >&2
	exit 1
fi

export MACOSX_DEPLOYMENT_TARGET=12.0
image=$stage/image
app=$image/Wenmai.app
mkdir -p "$app/Contents/MacOS"

for arch in arm64 amd64; do
	GOARCH=$arch go build -ldflags '-s -w' -o "$stage/$arch/" . ./app/cmd/wenmai-cli
done
for program in wenmai wenmai-cli; do
	lipo -create -output "$app/Contents/MacOS/$program" "$stage/arm64/$program" "$stage/amd64/$program"
done
fill packaging/macos/Info.plist >"$app/Contents/Info.plist"
add_documents "$app/Contents/Resources"
cp packaging/macos/wenmai.icns "$app/Contents/Resources"

# Apple's processors run only signed code; "-" signs with no developer's identity.
codesign --force --sign - "$app/Contents/MacOS/wenmai-cli"
codesign --force --sign - "$app"

ln -s /Applications "$image/Applications"
hdiutil create -quiet -ov -volname Wenmai -fs HFS+ -srcfolder "$image" "dist/wenmai-$VERSION-macos.dmg"
echo "Built dist/wenmai-$VERSION-macos.dmg"
