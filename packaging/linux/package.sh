#!/usr/bin/env bash
# Builds the Linux archive and, where there is dpkg, the .deb.
. packaging/common.sh

name=wenmai-$VERSION-linux-$(go env GOARCH)
tree=$stage/$name
share=$tree/share

go build -ldflags '-s -w' -o "$tree/bin/" . ./app/cmd/wenmai-cli
mkdir -p "$share/applications" "$share/mime/packages"
fill packaging/linux/wenmai.desktop >"$share/applications/$APP_ID.desktop"
fill packaging/linux/mime.xml >"$share/mime/packages/$APP_ID.xml"
install -D -m 644 assets/icon.png "$share/icons/hicolor/256x256/apps/$APP_ID.png"
install -D -m 644 assets/icon.svg "$share/icons/hicolor/scalable/apps/$APP_ID.svg"
add_documents "$share/doc/wenmai"
install packaging/linux/install.sh "$tree"
tar -C "$stage" --owner 0 --group 0 -czf "dist/$name.tar.gz" "$name"
echo "Built dist/$name.tar.gz"

if ! command -v dpkg-shlibdeps >/dev/null; then
	echo "This system has no dpkg-shlibdeps, so no .deb was built." >&2
	exit 0
fi

deb=$stage/debian/wenmai
mkdir -p "$deb/DEBIAN" "$deb/usr"
mv "$tree/bin" "$share" "$deb/usr"
mv "$deb/usr/share/doc/wenmai/LICENSE.txt" "$deb/usr/share/doc/wenmai/copyright"
(cd "$deb" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

# dpkg-shlibdeps names the linked libraries, and insists on a debian/control.
# The template adds the X libraries that GLFW opens only at run time.
touch "$stage/debian/control"
linked=$(cd "$stage" && dpkg-shlibdeps -O "$deb"/usr/bin/*)
arch=$(dpkg --print-architecture)
fill packaging/linux/control | sed -e "s/@ARCH@/$arch/" -e "s/@LINKED@/${linked#shlibs:Depends=}/" \
	-e "s/@SIZE@/$(du -sk "$deb/usr" | cut -f 1)/" >"$deb/DEBIAN/control"
dpkg-deb --root-owner-group -Zgzip --build "$deb" "dist/wenmai_${VERSION}_$arch.deb" >/dev/null
echo "Built dist/wenmai_${VERSION}_$arch.deb"
