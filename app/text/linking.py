"""What both sides of a live table say when linking goes wrong."""

from app.i18n import _


def versions(*, other_is_newer: bool) -> str:
    if other_is_newer:
        return _("Le versioni dell’app sono diverse: va aggiornato questo dispositivo.")
    return _("Le versioni dell’app sono diverse: va aggiornato l’altro dispositivo.")


def advice() -> str:
    return _(
        "Tutti devono essere sulla stessa rete Wi-Fi. Se è quella di un locale, prova con "
        "l’hotspot di un terzo telefono, oppure con un portatile e «sine-requie --lan»."
    )


def no_direct() -> str:
    return _("Questo browser non sa collegarsi senza server: serve «sine-requie --lan».")
