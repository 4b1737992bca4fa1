"""The screens, saving and translations: everything between the rules and the device."""
