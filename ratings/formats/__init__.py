"""Tables, documents and the PDF pen, with no hockey in them."""
