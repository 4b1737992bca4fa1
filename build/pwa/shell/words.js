// What the page says by itself: before Python runs, and in its own dialogs.
import { deviceLanguage } from "./languages.js";

const WORDS = {
  it: {
    downloading: "Scarico l’app…",
    starting: "Avvio…",
    failed:
      "L’app non è riuscita ad avviarsi. Controlla la connessione e riprova. I dati salvati non " +
      "sono stati toccati.",
    slow: "L’avvio è più lento del solito. Puoi aspettare o riprovare.",
    unreadable:
      "Non riesco ad aprire i dati salvati, che non sono stati toccati. Riprova. Se non basta, " +
      "chiudi del tutto l’app e il browser, e controlla che il browser permetta i dati dei siti.",
    stopped: "L’app si è fermata. Riprende dall’ultimo salvataggio.",
    retry: "Riprova",
    playUnsaved: "Gioca senza salvare",
    close: "Chiudi",
    copyHint: "Tocca Copia, oppure seleziona il testo e copialo a mano.",
    copyRefused: "Il browser non mi lascia copiare: seleziona il testo e copialo a mano.",
    copy: "Copia",
    pasteHint: "Tieni premuto nel riquadro e scegli Incolla.",
    paste: "Incolla",
    shareHint: "Il testo è pronto.",
    fileHint: "Il file è pronto. Per tenerlo su questo dispositivo, scegli «Salva su File».",
    share: "Condividi",
    shareRefused: "La condivisione non è riuscita. Riprova, oppure copia il testo.",
    asText: "Copia come testo",
    noFiles: "Da qui non posso salvare file. Copia il testo e incollalo in una nota.",
    rescueHint:
      "L’app deve riavviarsi, ma le ultime modifiche non sono salvate. Salva prima un backup: " +
      "dopo il riavvio potrai ripristinarlo da Backup.",
    saveBackup: "Salva un backup",
    restart: "Ho il backup: riavvia",
  },
  en: {
    downloading: "Downloading the app…",
    starting: "Starting…",
    failed:
      "The app could not start. Check the connection and try again. Your saved data has not " +
      "been touched.",
    slow: "Starting is taking longer than usual. You can wait or try again.",
    unreadable:
      "Your saved data will not open, and has not been touched. Try again. If that fails, close " +
      "the app and the browser completely, and check that the browser allows site data.",
    stopped: "The app has stopped. It will resume from the last save.",
    retry: "Try again",
    playUnsaved: "Play without saving",
    close: "Close",
    copyHint: "Tap Copy, or select the text and copy it by hand.",
    copyRefused: "The browser will not let the app copy: select the text and copy it by hand.",
    copy: "Copy",
    pasteHint: "Press and hold in the box, then choose Paste.",
    paste: "Paste",
    shareHint: "The text is ready.",
    fileHint: "The file is ready. To keep it on this device, choose “Save to Files”.",
    share: "Share",
    shareRefused: "Sharing failed. Try again, or copy the text.",
    asText: "Copy as text",
    noFiles: "Files cannot be saved from here. Copy the text and paste it into a note.",
    rescueHint:
      "The app must restart, but the latest changes are not saved. Save a backup first: after " +
      "the restart you can restore it from Backup.",
    saveBackup: "Save a backup",
    restart: "I have the backup: restart",
  },
};

const root = document.documentElement;
root.lang = /^it\b/.test(deviceLanguage()) ? "it" : "en";

/** In the device's language at first, and then in the one that the app sets. */
export const say = (name) => (WORDS[root.lang] ?? WORDS.en)[name];
