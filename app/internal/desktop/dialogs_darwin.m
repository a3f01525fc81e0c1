#import <Cocoa/Cocoa.h>
#include <stdbool.h>
#include <string.h>

static void onMainThread(dispatch_block_t work) {
	if ([NSThread isMainThread]) {
		work();
	} else {
		dispatch_sync(dispatch_get_main_queue(), work);
	}
}

static NSSavePanel *newPanel(bool save, bool folders, bool several) {
	if (save) {
		return [NSSavePanel savePanel];
	}
	NSOpenPanel *panel = [NSOpenPanel openPanel];
	panel.canChooseFiles = !folders;
	panel.canChooseDirectories = folders;
	panel.allowsMultipleSelection = several;
	return panel;
}

// wenmai_pick returns the chosen paths as a JSON list, which the caller frees.
char *wenmai_pick(bool save, bool folders, bool several, const char *title, const char *folder, const char *name, const char *extensions) {
	__block char *answer = NULL;
	onMainThread(^{
		NSWindow *window = [NSApp keyWindow];
		NSSavePanel *panel = newPanel(save, folders, several);
		panel.message = [NSString stringWithUTF8String:title];
		panel.directoryURL = [NSURL fileURLWithPath:[NSString stringWithUTF8String:folder] isDirectory:YES];
		panel.canCreateDirectories = save || folders;
		if (save) {
			panel.nameFieldStringValue = [NSString stringWithUTF8String:name];
		}
		if (extensions[0] != '\0') {
			panel.allowedFileTypes = [[NSString stringWithUTF8String:extensions] componentsSeparatedByString:@" "];
		}
		NSMutableArray<NSString *> *paths = [NSMutableArray array];
		if ([panel runModal] == NSModalResponseOK) {
			NSArray<NSURL *> *chosen = save ? @[ panel.URL ] : ((NSOpenPanel *)panel).URLs;
			for (NSURL *url in chosen) {
				[paths addObject:url.path];
			}
		}
		[window makeKeyAndOrderFront:nil];
		NSData *json = [NSJSONSerialization dataWithJSONObject:paths options:0 error:NULL];
		if (json != nil) {
			answer = strndup(json.bytes, json.length);
		}
	});
	return answer;
}

void wenmai_alert(const char *title, const char *message) {
	onMainThread(^{
		[NSApplication sharedApplication];
		NSAlert *alert = [[NSAlert alloc] init];
		alert.alertStyle = NSAlertStyleCritical;
		alert.messageText = [NSString stringWithUTF8String:title];
		alert.informativeText = [NSString stringWithUTF8String:message];
		[alert runModal];
	});
}
