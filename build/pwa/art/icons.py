"""Which picture each of the app's icons shows."""

from app.ui.glyphs import Icon
from pwa.art.picture import EM, Layer, Picture
from pwa.art.shape import place
from pwa.art.sources import icon, stencil

# The rest are in assets/icons.svg, under their own names.
_PHOSPHOR = {
    Icon.UNDO: "arrow-u-up-left-bold",
    Icon.REDO: "arrow-u-up-right-bold",
    Icon.MENU: "list-bold",
    Icon.CLOSE: "x-bold",
    Icon.BACK: "arrow-left-bold",
    Icon.NEXT: "arrow-right-bold",
    Icon.UP: "caret-up-bold",
    Icon.DOWN: "caret-down-bold",
    Icon.PLUS: "plus-bold",
    Icon.MINUS: "minus-bold",
    Icon.CHECK: "check-bold",
    Icon.EDIT: "pen-nib-fill",
    Icon.COPY: "copy-fill",
    Icon.DELETE: "trash-fill",
    Icon.SHARE: "share-network-fill",
    Icon.QR: "qr-code-fill",
    Icon.SCAN: "scan-fill",
    Icon.SAVE: "download-simple-bold",
    Icon.OPEN: "folder-open-fill",
    Icon.SETTINGS: "gear-fill",
    Icon.BOOK: "book-open-text-fill",
    Icon.LOG: "scroll-fill",
    Icon.ODDS: "chart-bar-fill",
    Icon.TARGET: "crosshair-bold",
    Icon.SHUFFLE: "shuffle-bold",
    Icon.DESTINO: "moon-stars-fill",
    Icon.ROUND: "hourglass-medium-fill",
    Icon.PLAYER: "user-fill",
    Icon.CARTOMANTE: "eye-fill",
    Icon.PARTY: "users-three-fill",
    Icon.HEART: "heart-fill",
    Icon.WOUND: "drop-fill",
    Icon.HEAL: "first-aid-fill",
    Icon.SKULL: "skull-fill",
    Icon.FAINT: "spiral-bold",
    Icon.PARALYSIS: "lightning-slash-fill",
    Icon.ANIMAL: "paw-print-fill",
    Icon.VEHICLE: "jeep-fill",
    Icon.MELEE: "axe-fill",
    Icon.HIT: "target-bold",
    Icon.MISS: "prohibit-bold",
    Icon.WARNING: "warning-fill",
    Icon.INFO: "info-fill",
    Icon.TAG: "tag-fill",
    Icon.INSTALL: "box-arrow-down-fill",
    Icon.OFFLINE: "wifi-slash-bold",
    Icon.TEST: "scales-fill",
    Icon.MUMMIFICATO: "bandaids-fill",
    Icon.RECENTE: "cross-fill",
    Icon.DIABOLICUS: "fire-fill",
    Icon.INSCIUS: "mask-sad-fill",
    Icon.RELOAD: "arrows-clockwise-bold",
    Icon.SCENE: "cloud-fog-fill",
}


def icon_picture(name: Icon) -> Picture:
    if name in _PHOSPHOR:
        shape = icon(f"ph:{_PHOSPHOR[name]}")
    else:
        shape = stencil("icons", name.name.lower())
    return [Layer(shape, transform=place(0, 0, EM / 512))]
