"""Opening, importing, saving and recovering."""
