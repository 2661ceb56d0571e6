"""The Hockey Databank: five leagues from 1909-10 to 2017-18."""
