// The service worker. It shows push notifications, and caches nothing.

self.addEventListener('push', (event) => {
  const { title = 'Lakbay', body, path = '/' } = event.data?.json() ?? {};
  event.waitUntil(self.registration.showNotification(title, { body, icon: '/logo.svg', data: { path } }));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const target = new URL(event.notification.data.path, self.location.origin);
  // In a new tab, since an open one may hold unsaved typing.
  if (target.origin === self.location.origin) event.waitUntil(self.clients.openWindow(target.href));
});
