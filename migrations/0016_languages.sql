-- Languages, as Discord's codes. `language` is the setting, and `locale` what Discord last said.
ALTER TABLE players ADD COLUMN language TEXT;
ALTER TABLE players ADD COLUMN locale TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN locale TEXT;

-- These keep the language that they began in.
ALTER TABLE games ADD COLUMN language TEXT NOT NULL DEFAULT 'en-US';
ALTER TABLE tournaments ADD COLUMN language TEXT NOT NULL DEFAULT 'en-US';
ALTER TABLE home_posts ADD COLUMN language TEXT NOT NULL DEFAULT 'en-US';
