"""The plainest one-screen Flet app: a button, a label and 12 rows, all redrawn on a tap."""

import flet as ft


@ft.component
def Table():  # noqa: N802
    taps, set_taps = ft.use_state(0)
    rows = [
        ft.Row([ft.Text(f"Combattente {number}"), ft.Text(f"PV {taps + number}")])
        for number in range(1, 13)
    ]
    button = ft.Button("Pesca", on_click=lambda: set_taps(taps + 1))
    return ft.Column([button, ft.Text(f"Colpi: {taps}"), *rows])


ft.run(lambda page: page.render(Table))
