// The device's languages as valid tags. A system may say "C" or "en_US@posix", and Flutter
// throws on those.
const { get: given } = Object.getOwnPropertyDescriptor(Navigator.prototype, "languages");

function valid(name) {
  try {
    return [new Intl.Locale(name.replace(/[.@].*/, "").replaceAll("_", "-")).baseName];
  } catch {
    return [];
  }
}

function languages() {
  const tags = [navigator.language, ...(given.call(navigator) ?? [])].flatMap(valid);
  return tags.length ? [...new Set(tags)] : ["en"];
}

Object.defineProperty(navigator, "languages", { get: languages });

export const deviceLanguage = () => languages()[0];
