// Pyodide avoids some WebAssembly that crashes iPadOS. It knows an iPad, which calls itself a Mac,
// by `navigator.maxTouchPoints`, and a worker has none. Import this before Pyodide.
Object.defineProperty(navigator, "maxTouchPoints", { value: JSON.parse(self.name).touchPoints });
