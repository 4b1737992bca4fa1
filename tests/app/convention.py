"""A convention's cast as a spreadsheet: 5 characters and 7 enemies."""

import csv
import io

from openpyxl import Workbook

_TABLE = """\
Nome|Ruolo|Tipo di creatura|Coordinazione|Forza fisica|Volontà|Riflessi|Karma|Risoluzione|\
Punti Vita|Abilità|Arma|Genere di arma|Tipo di danno|Classe del danno|Bonus per colpire|Colpi|\
Abilità dell’arma|Note|Note del Cartomante
Niccolò|Personaggio||6|5|6|7|5|||Uso pistola 2, Furtività 1|Beretta|Da fuoco|Perforazione|1|0|7|\
Uso pistola|Disertore; non dorme più, né prega.|Ha venduto il fratello.
|||||||||||Coltello|Da mischia|Taglio|0|-1||||
Suor Agnese|Personaggio||5|4|8|5|6|||Medicina 3|Bastone|Da mischia|Botta|1||||È l’unica che sa \
il latino.|Sente le voci dei Morti.
Brando|Personaggio||6|9|5|4|4||12|Uso ascia 2|Scure|Da mischia|Taglio|2|||Uso ascia||
Lidia|Personaggio||7|4|6|6|5|||Uso fucile 3|Carcano|Da fuoco|Perforazione|2|1|6|Uso fucile||
Zeno|Personaggio||5|5|4|8|7|||Scasso 2|||||||||
Sagrestano|Nemico|Putrefatto|5|5||||8|||Morso|Da mischia|Morso|0|||||
Reliquia|Nemico|Mummificato|5|6||||9|||Artigli|Da mischia|Taglio|1|||||
Sposa|Nemico|Morto recente|6|6||||12|||Morso|Da mischia|Morso|0|||||Cerca Zeno.
Priore|Nemico|Diabolicus|8|8||||18|||Falce|Da mischia|Taglio|2|||||
Brigante|Nemico|Umano|7|5||||15|10||Doppietta|Da fuoco|Perforazione|2||2|||
Mastino|Nemico|Animale|6|4||||16|||Zanne|Da mischia|Morso|1|||||
Autoblindo|Nemico|Veicolo|6|10||||10|||Mitraglia|Da fuoco|Perforazione|3||50|||"""
ROWS = [line.split("|") for line in _TABLE.splitlines()]
CHARACTERS = ["Brando", "Lidia", "Niccolò", "Suor Agnese", "Zeno"]
ENEMIES = ["Autoblindo", "Brigante", "Mastino", "Priore", "Reliquia", "Sagrestano", "Sposa"]
SECRET = "Ha venduto il fratello."
"""Niccolò's, in the Cartomante's notes."""


def as_text(rows=ROWS, separator=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue()


def as_xlsx(**tabs):
    book = Workbook()
    book.remove(book.active)
    for name, rows in (tabs or {"Foglio1": ROWS}).items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append([int(c) if str(c).lstrip("-").isdigit() else c or None for c in row])
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
