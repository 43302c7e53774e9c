from cosmos_gui.ui.rules.screen import HouseRules as HouseRules
