// Cache Storage is shared by a whole origin, so names carry the app and its address.
export const cachePrefix = (address) => `sine-requie ${new URL(address).pathname} `;

export const cacheName = (address, version) => cachePrefix(address) + version;
