// Shows a pushed notice and the count on the app's icon, and opens the notice's page when it is clicked.

self.addEventListener("push", (event) => {
  const { title, link, waiting = 0 } = event.data.json();
  // A notice replaces the last one with its tag, and does so in silence unless it has `renotify`.
  const options = { tag: link, renotify: true, data: link, icon: "/logo/192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
  event.waitUntil(navigator.setAppBadge?.(waiting).catch(() => {}));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
