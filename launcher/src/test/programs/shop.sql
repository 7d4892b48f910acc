-- Fills three tables, then joins, groups, ranks and changes them.
CREATE TABLE customer (id INT PRIMARY KEY, name VARCHAR(30), region INT);
CREATE TABLE product (id INT PRIMARY KEY, name VARCHAR(30), price DECIMAL(8, 2));
CREATE TABLE sale (
  id INT PRIMARY KEY, customer INT REFERENCES customer, product INT REFERENCES product,
  amount INT CHECK (amount > 0), sold DATE);
INSERT INTO customer SELECT x, 'customer ' || x, MOD(x * 7, 5) FROM SYSTEM_RANGE(1, 200);
INSERT INTO product SELECT x, 'product ' || x, MOD(x * 731, 9973) / 100.0 FROM SYSTEM_RANGE(1, 60);
INSERT INTO sale
  SELECT x, 1 + MOD(x * 37, 199), 1 + MOD(x * x, 59), 1 + MOD(x, 7),
    DATEADD(DAY, MOD(x * 13, 365), DATE '2020-01-01')
  FROM SYSTEM_RANGE(1, 4000);
CREATE INDEX by_day ON sale (sold);
CREATE VIEW revenue AS
  SELECT c.region, c.name, SUM(s.amount * p.price) total
  FROM sale s JOIN customer c ON c.id = s.customer JOIN product p ON p.id = s.product
  GROUP BY c.region, c.name;
SELECT region, name, total FROM revenue
  QUALIFY RANK() OVER (PARTITION BY region ORDER BY total DESC) <= 2 ORDER BY region, total, name;
SELECT MONTH(sold) m, COUNT(*), COUNT(DISTINCT product), STDDEV_POP(amount) FROM sale
  GROUP BY m ORDER BY m;
SET AUTOCOMMIT FALSE;
DELETE FROM sale WHERE sold < DATE '2020-03-01';
SELECT COUNT(*) FROM sale;
ROLLBACK;
UPDATE product SET price = price * 1.1 WHERE REGEXP_LIKE(name, '[37]$');
COMMIT;
SELECT SUM(total) FROM revenue;
WITH RECURSIVE fibonacci(n, a, b) AS (
  SELECT 1, CAST(0 AS BIGINT), CAST(1 AS BIGINT)
  UNION ALL SELECT n + 1, b, a + b FROM fibonacci WHERE n < 80)
  SELECT MAX(a) FROM fibonacci;
SELECT RAWTOHEX(HASH('SHA-256', STRINGTOUTF8(LISTAGG(name) WITHIN GROUP (ORDER BY id))))
  FROM customer;
CALL CSVWRITE('revenue.csv', 'SELECT * FROM revenue ORDER BY name');
