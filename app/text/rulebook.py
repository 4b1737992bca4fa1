"""The rules in our own words. What the book says and what we ruled are kept apart."""

from typing import NamedTuple

from app.i18n import _, mark
from app.model.routes import Chapter
from core.cards import Major
from core.terms import Source


class Text(NamedTuple):
    title: str
    book: tuple[str, ...]
    rulings: tuple[str, ...] = ()


CHAPTERS = {
    Chapter.ACTIONS: Text(
        mark("Ordine e azioni"),
        (
            mark(
                "Si agisce dalla Risoluzione più alta alla più bassa. La Risoluzione è Volontà + "
                "Riflessi + Karma."
            ),
            mark(
                "Chi dichiara più azioni ha un modificatore su tutte le prove del round, e compie "
                "ogni azione 2 punti di Risoluzione dopo la precedente. Contano anche le azioni "
                "senza prova."
            ),
            mark("La stessa azione vale al massimo due volte per round."),
        ),
        (
            mark(
                "A parità va prima la Risoluzione di base più alta, poi i Riflessi, poi chi è "
                "entrato prima."
            ),
            mark(
                "Perdere un’azione non riduce il modificatore, che vale anche per svenire, "
                "schivare e liberare l’arma: un tocco lo toglie."
            ),
            mark("Oltre la quinta azione decide il Cartomante: −11, poi −13."),
        ),
    ),
    Chapter.TESTS: Text(
        mark("Prove e carte speciali"),
        (
            mark(
                "Il valore da non superare è caratteristica + abilità + bonus dell’oggetto − "
                "difficoltà. Si pesca un Minore: da 2 a 10 riesce se non supera il valore."
            ),
            mark(
                "Asso: colpisce sempre. Prima di vedere il danno si sceglie tra due Maggiori, "
                "tenendone uno, e un solo Maggiore con +1."
            ),
            mark("Jack: manca sempre, ed è un colpo maldestro."),
            mark(
                "Donna: manca, ma il Cartomante può concedere un vantaggio. Re: colpisce, ma può "
                "portare un guaio."
            ),
        ),
        (
            mark(
                "Fuori dagli attacchi Asso e Re riescono, Jack e Donna falliscono, e non c’è colpo "
                "maldestro."
            ),
            mark(
                "La difficoltà vale per una prova. Per qualcosa che dura, metti un modificatore su "
                "un combattente o sulla scena. Ogni voce della somma si può togliere per una prova."
            ),
            mark(
                "Ogni prova pesca da un mazzo pieno, salvo diversa impostazione. Con un mazzo da "
                "78 carte il Fante vale da Jack, la Regina da Donna, e il Cavallo si ripesca."
            ),
        ),
    ),
    Chapter.FUMBLES: Text(
        mark("Colpi maldestri"),
        (mark("Dopo un Jack in attacco, un altro Minore dice che cosa è andato storto."),),
        (
            mark("Il danno che ci si fa da soli si dimezza per difetto."),
            mark("Ogni tentativo di liberare un’arma incastrata costa un’azione."),
        ),
    ),
    Chapter.DAMAGE: Text(
        mark("Danno"),
        (
            mark(
                "Un Maggiore dà la locazione e il danno di base, secondo il tipo di danno. Si "
                "aggiunge la classe dell’arma."
            ),
            mark("In mischia: +1 con Forza fisica 8 o più, −1 con 3 o meno."),
            mark("Torre: un colpo di striscio, che fa solo la classe dell’arma."),
            mark(
                "Stelle: con 6 danni, di Perforazione o da dietro, la colonna cede e c’è paralisi."
            ),
            mark(
                "Matto: chi lo pesca sceglie locazione e danno di base, poi si aggiungono i bonus. "
                "Può uccidere, se il Cartomante vuole."
            ),
            mark(
                "Sui serpenti i colpi agli arti vanno al corpo. Sui veicoli la testa è la "
                "torretta, gli arti i cingoli, la spalla il motore."
            ),
        ),
        (
            mark(
                "Il danno non scende sotto 0. Pugni e morsi sono mischia; le armi da lancio e a "
                "motore no."
            ),
            mark(
                "La Torre non prende altri bonus. Per le Stelle conta il totale di quel solo "
                "colpo, da 6 in su."
            ),
            mark(
                "La tabella è ricostruita da copie di appassionati, e nessuno l’ha confrontata con "
                "la pagina stampata."
            ),
        ),
    ),
    Chapter.LIFE: Text(
        mark("Punti Vita"),
        (
            mark("Si hanno 8 PV, di più con una Forza fisica molto alta."),
            mark(
                "A 0 PV o meno serve una prova di Forza fisica per non svenire. Si muore quando i "
                "PV arrivano a meno la Forza fisica."
            ),
        ),
        (
            mark("I PV sono il più alto tra 8 e la Forza fisica."),
            mark(
                "La prova si ripete a ogni ferita da 1 in su. Chi sviene o muore perde le azioni "
                "rimaste. Cure e risvegli li decide il Cartomante."
            ),
        ),
    ),
    Chapter.MORTI: Text(
        mark("I Morti"),
        (
            mark(
                "Non hanno PV e non svengono: si fermano solo a pezzi o distrutti. I corpi più "
                "guasti subiscono più danno."
            ),
        ),
        (
            mark(
                "L’app conta il danno per parte del corpo; che cosa si stacca e quando è finita lo "
                "decide il Cartomante. Lo stesso vale per i veicoli."
            ),
            mark("Il danno Speciale non ha bonus."),
        ),
    ),
    Chapter.DESTINO: Text(
        mark("Il Destino"),
        (
            mark(
                "Ogni giocatore dice che cosa vuole fare e pesca uno o più Maggiori, secondo il "
                "Karma. Quella pescata decide tutta la scena, e la interpreta solo il Cartomante."
            ),
        ),
        (
            mark(
                "Il numero di carte è sulla scheda e si può cambiare al momento. I significati qui "
                "sotto vengono dagli appassionati e non sono ufficiali."
            ),
        ),
    ),
}

_CHAPTER_OF = {
    Source.ACTIONS: Chapter.ACTIONS,
    Source.MORTO: Chapter.MORTI,
    **dict.fromkeys((Source.OFF_BALANCE, Source.DODGE, Source.UNSTICK), Chapter.FUMBLES),
    **dict.fromkeys((Source.CARD, Source.CLASS, Source.STRENGTH), Chapter.DAMAGE),
    Source.DIRECT: Chapter.LIFE,
}

_HINTS = {
    Major.MATTO: mark("accade l’imprevedibile"),
    Major.BAGATTO: mark("una vittoria raffazzonata, o solo apparente"),
    Major.PAPESSA: mark("riesce solo chi sa"),
    Major.IMPERATRICE: mark("riesce solo con un aiuto da fuori"),
    Major.IMPERATORE: mark("riesce per forza di volontà"),
    Major.PAPA: mark("si esita"),
    Major.INNAMORATO: mark("fallisce per fiducia mal riposta"),
    Major.CARRO: mark("un trionfo"),
    Major.GIUSTIZIA: mark("fallisce sotto il peso di una colpa"),
    Major.EREMITA: mark("fallisce, e l’insicurezza rimane"),
    Major.RUOTA: mark("riesce per fortuna"),
    Major.FORZA: mark("riesce per coraggio"),
    Major.APPESO: mark("fallisce per le circostanze"),
    Major.MORTE: mark("un fallimento senza ritorno"),
    Major.TEMPERANZA: mark("se ne esce indenni"),
    Major.DIAVOLO: mark("un fallimento totale"),
    Major.TORRE: mark("un disastro che travolge anche gli altri"),
    Major.STELLE: mark("riesce perché era scritto"),
    Major.LUNA: mark("fallisce per paura"),
    Major.SOLE: mark("riesce per bravura"),
    Major.GIUDIZIO: mark("fallisce per un errore di valutazione"),
    Major.MONDO: mark("riesce chi conosce il terreno"),
}


def chapter_of(source: Source) -> Chapter:
    return _CHAPTER_OF.get(source, Chapter.TESTS)


def hint(card: Major) -> str:
    return _(_HINTS[card])
