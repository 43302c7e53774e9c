"""From a photo of a paper sheet to a clean square of ink."""
