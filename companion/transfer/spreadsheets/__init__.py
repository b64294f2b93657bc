"""What any spreadsheet holds, whoever wrote it: rows, headings, numbers and dates."""
